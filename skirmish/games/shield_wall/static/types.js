// The game's own types, as the page and the shared boards take them.

/** @import { AnyEvent, DeployPreview, Detail, MovePreview, Orders, Query, Refused, Scene, SidePreview } from "./wire.js" */

/** @import { PreviewOf } from "/static/js/boards/common/types.js" */

/**
 * @typedef {object} Previews
 * @property {SidePreview} side
 * @property {MovePreview | Refused} move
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

export {};
