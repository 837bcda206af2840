// The game's own types, as the page and the shared boards take them.

/** @import { AnyEvent, CellPreview, DeployPreview, Detail, MovePreview, Orders, PiecePreview, Query, ReformPreview, Refused, Scene, SceneUnit } from "./wire.js" */

/** @import { PreviewOf } from "/static/js/boards/common/types.js" */

/**
 * @typedef {object} Previews
 * @property {CellPreview | Refused} cell
 * @property {MovePreview | Refused} move
 * @property {PiecePreview | Refused} piece
 * @property {ReformPreview | Refused} reform
 * @property {DeployPreview | Refused} deploy
 */

/**
 * @typedef {object} Types
 * @property {Scene} scene
 * @property {AnyEvent} event
 * @property {Orders} reply
 * @property {Detail | null} detail
 * @property {PreviewOf<Query, Previews>} preview
 */

/** @typedef {SceneUnit["facing"]} Facing */
/** @typedef {SceneUnit["order"]} Marker */

export {};
