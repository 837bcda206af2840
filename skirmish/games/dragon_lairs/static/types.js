// The page's types, narrowed to what Dragon Lairs sends and takes.

/** @import * as page from "/static/js/lib/types.js" */
/** @import * as wire from "./wire.js" */

/**
 * What each query is answered with.
 * @typedef {object} Previews
 * @property {wire.DeployPreview} deploy
 * @property {wire.SidePreview} side
 * @property {wire.FigurePreview} figure
 * @property {wire.ReachPreview} reach
 * @property {wire.ThreatsPreview} threats
 * @property {wire.AdvancePlan} advance
 * @property {wire.AssaultPlan} assault
 * @property {wire.Fitting} fitting
 * @property {wire.FigurePage} page
 */

/**
 * @typedef {object} Types
 * @property {wire.Scene} scene
 * @property {wire.AnyEvent} event
 * @property {wire.BattleOrder | wire.CampOrder | {answer: string}} reply
 * @property {wire.Detail | null} detail
 * @property {<Kind extends keyof Previews>(query: Pick<wire.Query & wire.CampQuery, Kind>) => Promise<Previews[Kind] | null>} preview
 * @property {wire.CampaignReport} campaign
 * @property {wire.CampOffers} camp
 */

/** @typedef {page.Seat<Types>} Seat */
/** @typedef {page.SeatState<Types>} SeatState */
/** @typedef {page.Board<Types>} Board */
/** @typedef {page.GameEvent<Types>} GameEvent */

export {};
