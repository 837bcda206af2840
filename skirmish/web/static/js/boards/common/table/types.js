// What a tabletop reads of a scene. A game's own scene has more.

/** @import { Point } from "../shapes.js" */

/** @typedef {{name: string, seat: number, zone: Point[], exits: string[]}} TableSide */
/** @typedef {{at: Point, radius: number, reach: number}} PrizeGround */

/**
 * @typedef {object} Terrain
 * @property {string} [kind]
 * @property {string} name
 * @property {Point[]} outline
 * @property {boolean} blocks_bases
 * @property {boolean} blocks_sight
 * @property {number} cost
 */

/**
 * @typedef {object} Lair
 * @property {string} name
 * @property {string} monster
 * @property {Point} at
 * @property {number} radius
 * @property {string} state
 * @property {string} behaviour
 * @property {object} [mind]
 * @property {{within: number, state: string}[]} rings
 * @property {number} won_from
 * @property {string} hoard
 * @property {Point | null} [dropped_at]
 * @property {number} coins
 * @property {{name: string}[]} items
 */

/**
 * @typedef {object} TableFigure
 * @property {string} name
 * @property {string | null} side
 * @property {string} presence
 * @property {Point} at
 * @property {number} radius
 */

/**
 * @typedef {object} TableScene
 * @property {string} scenario
 * @property {string} name
 * @property {string} phase
 * @property {Point} table
 * @property {Terrain[]} terrain
 * @property {PrizeGround | null} [prize_ground]
 * @property {Record<string, TableSide>} sides
 * @property {Record<string, Lair>} lairs
 * @property {Record<string, TableFigure>} figures
 * @property {{id: string, name: string, at: Point}[]} dropped
 */

export {};
