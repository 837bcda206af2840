// What the page, the camp and the boards promise each other. What the server sends is in wire.d.ts.

/** @import * as wire from "./wire.js" */

/** @typedef {Record<string, any>} Json */

/**
 * What any game sends and takes. Each game narrows it with the types of its own wire.d.ts, and
 * gives that to `Seat`, `SeatState`, `Board`, `Question` and `GameEvent`.
 * @typedef {object} GameTypes
 * @property {wire.SceneOutline} scene
 * @property {{type: string}} event
 * @property {object} reply An order, or an answer to a question.
 * @property {object | null} detail Of the questions that its board or camp asks.
 * @property {(query: never) => Promise<object | null>} preview
 * @property {object} [campaign]
 * @property {object} [camp]
 */

/**
 * As much of any game as the page around its board and camp knows.
 * @typedef {object} AnyGame
 * @property {wire.SceneOutline} scene
 * @property {wire.EventOutline} event
 * @property {object} reply
 * @property {wire.DetailOutline | null} detail
 * @property {(query: object) => Promise<object | null>} preview
 * @property {wire.CampaignOutline} campaign
 * @property {object} camp
 */

/**
 * If it has `choices`, the page asks it, and no board or camp need.
 * @template {GameTypes} [G=AnyGame]
 * @typedef {Omit<wire.AskedQuestion, "detail"> & {detail: G["detail"]}} Question
 */

/**
 * A line of the log, or with the type `frame` the `changes` to the scene.
 * @template {GameTypes} [G=AnyGame]
 * @typedef {G["event"] & {chapter: number}} GameEvent
 */

/**
 * @template {GameTypes} G
 * @typedef {object} GamesOwnState
 * @property {Question<G> | null} question
 * @property {GameEvent<G>[]} events
 * @property {G["scene"] | null} scene
 * @property {G["scene"] | null} public_scene
 * @property {NonNullable<G["campaign"]> | null} campaign
 * @property {NonNullable<G["camp"]> | null} camp
 */

/**
 * @template {GameTypes} [G=AnyGame]
 * @typedef {Omit<wire.SeatState, keyof GamesOwnState<GameTypes>> & GamesOwnState<G>} SeatState
 */

/**
 * One seat's hold on a game. A refusal is shown to the player, and gives false or null.
 * @template {GameTypes} [G=AnyGame]
 * @typedef {object} Seat
 * @property {SeatState<G>} state
 * @property {GameEvent<G>[]} log This battle's events so far, its camp's included.
 * @property {(reply: G["reply"]) => Promise<boolean>} answer Resolves once all that followed is
 *   drawn, and with false too if the screen has passed to another seat.
 * @property {(reply: G["reply"]) => Promise<boolean>} answerNext Waits for any order on its way.
 * @property {G["preview"]} preview A refusal here is not shown.
 * @property {(span: "turn" | "basket") => Promise<boolean>} finish
 * @property {(battle: number) => Promise<void>} replay
 * @property {(battle: number) => Promise<object | null>} story For `board.js`'s `drawStory`, if it has one.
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
 * @template {GameTypes} [G=AnyGame]
 * @typedef {object} Board
 * @property {(scene: G["scene"]) => void} draw
 * @property {(event: GameEvent<G>, pace: number) => Promise<void>} animate Acts an event out on
 *   the scene last drawn, before its frame is. `pace` multiplies every duration. It may give
 *   way early, so that acts overlap: it is then given the frame, and resolves when that may be drawn.
 * @property {(log: GameEvent<G>[], side: string) => string} [account] In a line, what the others
 *   have done since a side's last turn.
 * @property {(question: Question<G> | null) => void} ask Opens the controls, or with null shuts them.
 * @property {() => void} destroy
 */

/**
 * The screen between battles.
 * @typedef {object} CampScreen
 * @property {() => void} draw
 * @property {(events: GameEvent[]) => Promise<void>} act Acts out events, before their state is drawn.
 * @property {(kind: string) => boolean} asks Whether it puts this kind of question itself.
 * @property {() => boolean} hasMap If so it stays up while only computers fight.
 * @property {() => void} destroy
 */

/**
 * What `camp/index.js` exports in a game that has campaigns.
 * @typedef {object} CampScreens
 * @property {(host: HTMLElement, seat: Seat) => CampScreen} createCamp
 * @property {(campaign: wire.CampaignOutline, battle: number) => HTMLElement | HTMLElement[]} aftermath
 */

/**
 * What `board.js` exports as `links`, in a game that has pages of its own for the host.
 * @typedef {object} GameLinks
 * @property {(state: SeatState) => HTMLElement[]} header
 * @property {(state: SeatState) => HTMLElement[]} menu
 */

export {};
