// What the server sends, and what the page, the camp and the boards promise each other.

/** @typedef {Record<string, any>} Json */

/**
 * @typedef {object} Question
 * @property {string} seat
 * @property {string} kind `auction`, `camp`, `deploy`, `turn`, or a reaction's own.
 * @property {string} subject
 * @property {string} text
 * @property {string[]} choices If it has any, the page asks it, and no board or camp need.
 * @property {Json | null} detail
 */

/**
 * A line of the log, or with the type `frame` the `changes` to the scene.
 * @typedef {Json & {type: string, sequence: number, chapter: number, text?: string}} GameEvent
 */

/**
 * @typedef {object} SeatState
 * @property {string} name The saved game.
 * @property {string} title
 * @property {"battle" | "campaign"} kind
 * @property {string} ruleset
 * @property {boolean} has_camp
 * @property {string | null} seat Null for a spectator.
 * @property {Record<string, string>} players By seat: `human`, or a computer's name.
 * @property {boolean} [guest] It came by a link, and has none of the host's powers.
 * @property {boolean} shared It is played on several screens, and the server plays the computers.
 * @property {string} version Changes with whatever this seat may see.
 * @property {boolean} reset `events` is the whole chapter afresh, and follows from nothing.
 * @property {string[]} bots The files that playing on would run.
 * @property {string[]} waiting_for
 * @property {boolean} computer_next Nobody has a question, or only computers have.
 * @property {Question | null} question
 * @property {number} number
 * @property {boolean} can_undo
 * @property {boolean} real_dice The seat enters the faces that it rolls.
 * @property {boolean} over
 * @property {number} chapter The number of the battle at hand.
 * @property {number} settled How many battles are over and settled.
 * @property {number} sequence In the seat's own series. A guest's is only a bookmark,
 *   and a guest's events have none.
 * @property {GameEvent[]} events
 * @property {Json | null} scene
 * @property {Json | null} public_scene What frames apply to, where it differs from `scene`.
 * @property {Json | null} campaign `campaign show`, while no battle is on.
 * @property {Json | null} camp The seat's shop, roster and bearers, while no battle is on.
 */

/**
 * One seat's hold on a game. A refusal is shown to the player, and gives false or null.
 * @typedef {object} Seat
 * @property {SeatState} state
 * @property {GameEvent[]} log This battle's events so far, its camp's included.
 * @property {(reply: Json) => Promise<boolean>} answer Resolves once all that followed is drawn,
 *   and with false too if the screen has passed to another seat.
 * @property {(reply: Json) => Promise<boolean>} answerNext Waits for any order that is on its way.
 * @property {(query: Json) => Promise<Json | null>} preview A refusal here is not shown.
 * @property {(span: "turn" | "basket") => Promise<boolean>} finish
 * @property {(battle: number) => Promise<void>} replay
 */

/**
 * Where a board puts itself. It owns what is inside these.
 * @typedef {object} Places
 * @property {HTMLElement} stage The table, which fills it.
 * @property {HTMLElement} status In the header: the round, the sides and their scores.
 * @property {HTMLElement} panel Above the log: whatever is selected or pointed at.
 * @property {HTMLElement} bar Under the table: the orders. Undo and the like are beside it.
 */

/**
 * A ruleset's board. Its `static/board.js` exports `createBoard(places, seat)`, and gets
 * null for a seat in a replay.
 * @typedef {object} Board
 * @property {(scene: Json) => void} draw
 * @property {(event: GameEvent, pace: number) => Promise<void>} animate Acts an event out on the
 *   scene last drawn, before its frame is. `pace` multiplies every duration.
 * @property {(question: Question | null) => void} ask Opens the controls, or with null shuts them.
 * @property {() => void} destroy
 */

/**
 * What `camp/index.js` exports in a game that has campaigns.
 * @typedef {object} CampScreens
 * @property {(host: HTMLElement, seat: Seat) => {draw: () => void, destroy: () => void}} createCamp
 * @property {(campaign: Json, battle: number) => HTMLElement | HTMLElement[]} aftermath
 */

export {};
