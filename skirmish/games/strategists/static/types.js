// The game's own types, as the page and the shared boards take them.

/** @import { AimPreview, Allowed, BoardEvent, BoardOrders, BoardQuery, BoardScene, CountingEvent, CountingOrders, CountingScene, LinePreview, PathPreview, Refused, SetUpPreview, SkittlesEvent, SkittlesOrders, SkittlesQuery, SkittlesScene } from "./wire.js" */

/** @import { PreviewOf } from "/static/js/boards/common/types.js" */

/**
 * @typedef {object} BoardPreviews
 * @property {PathPreview | Refused} path
 * @property {LinePreview | Refused} deploy
 * @property {LinePreview | Refused} shuffle
 * @property {Allowed | Refused} shift
 */

/**
 * @typedef {object} BoardTypes
 * @property {BoardScene} scene
 * @property {BoardEvent} event
 * @property {BoardOrders} reply
 * @property {null} detail
 * @property {PreviewOf<BoardQuery, BoardPreviews>} preview
 */

/**
 * @typedef {object} CountingTypes
 * @property {CountingScene} scene
 * @property {CountingEvent} event
 * @property {CountingOrders} reply
 * @property {null} detail
 * @property {(query: never) => Promise<null>} preview
 */

/**
 * @typedef {object} SkittlesPreviews
 * @property {SetUpPreview} deploy
 * @property {SetUpPreview} shuffle
 * @property {AimPreview} bowl
 */

/**
 * @typedef {object} SkittlesTypes
 * @property {SkittlesScene} scene
 * @property {SkittlesEvent} event
 * @property {SkittlesOrders} reply
 * @property {null} detail
 * @property {PreviewOf<SkittlesQuery, SkittlesPreviews>} preview
 */

export {};
