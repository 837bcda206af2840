// The country under the sites: coast, rivers, hills, woods and roads. It is decoration, made from
// the sites' places and kinds alone, and so is the same whenever a campaign is opened.

import { svg } from "/static/js/lib/dom.js";
import { HEIGHT, WIDTH, apart, line, lots, stamp, wayAlong } from "./sheet.js";

/** @import { MapReport } from "../wire.js" */
/** @import { Spot } from "./sheet.js" */

/** @type {Record<string, string[]>} What lies about a kind of site, or else about its role. */
const SURROUNDS = {
  mine: ["hill", "peak", "hill"],
  shrine: ["hill", "tree", "default"],
  crossing: ["default", "tree"],
  lair: ["pine"],
  ruin: ["tree", "tree", "default"],
  home: ["field", "tree"],
  holding: ["field", "default", "tree"],
};
/** @type {Record<string, number>} */
const SIZES = { peak: 74, hill: 54, field: 50, pine: 36, tree: 30, default: 18, wave: 38 };
const ON_A_RIVER = "crossing";
const BEARINGS = 240;
const SHORE = 92;
/** @type {Spot} */
const MIDDLE = [WIDTH / 2, HEIGHT / 2];

/**
 * @param {MapReport} map
 * @param {Record<string, Spot>} spots
 */
export function country(map, spots) {
  const draw = lots(map.sites.map((it) => it.name + it.at).join());
  const roads = map.roads.map((it) => wayAlong(spots, it));
  const seaward = draw() * 2 * Math.PI;
  const radii = coastRadii([...Object.values(spots), ...roads.flat()], seaward, draw);
  const coast = `${line(radii.map((it, at) => from(MIDDLE, (at / BEARINGS) * 2 * Math.PI, it)))}Z`;
  /** @param {Spot} spot How far it is from the sea, or less than 0 if it is in it. */
  const inland = (spot) => {
    const at = Math.round((bearing(MIDDLE, spot) / (2 * Math.PI) + 1) * BEARINGS) % BEARINGS;
    return radii[at] - apart(MIDDLE, spot);
  };
  const rivers = riversOf(map, spots, inland, draw);
  const corner = /** @type {Spot} */ ([
    Math.cos(seaward) > 0 ? WIDTH - 85 : 85,
    Math.sin(seaward) > 0 ? HEIGHT - 85 : 85,
  ]);
  return svg(
    "svg",
    { class: "country", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    svg("clipPath", { id: "map-land" }, svg("path", { d: coast })),
    [64, 38, 16].map((it) => svg("path", { class: "shallows", d: coast, "stroke-width": it })),
    svg("path", { class: "land", d: coast }),
    svg(
      "g",
      { "clip-path": "url(#map-land)" },
      svg("path", { class: "strand", d: coast }),
      ["bank", "river"].flatMap((kind) => rivers.map((it) => river(it, kind))),
    ),
    scenery(map, spots, [...roads, ...rivers].flat(), inland, draw),
    ["verge", "road"].map((kind) => svg("path", { class: kind, d: roads.map(line).join("") })),
    stamp(["scenery", "compass"], corner, 125),
    svg("rect", { class: "neatline", x: 9, y: 9, width: WIDTH - 18, height: HEIGHT - 18 }),
  );
}

/**
 * @param {Spot} spot
 * @param {number} angle
 * @param {number} far
 * @returns {Spot}
 */
function from([x, y], angle, far) {
  return [x + Math.cos(angle) * far, y + Math.sin(angle) * far];
}

/**
 * @param {Spot} here
 * @param {Spot} there
 */
function bearing(here, there) {
  return Math.atan2(there[1] - here[1], there[0] - here[0]);
}

/**
 * How far the land reaches on each bearing: past all that is settled, and off the sheet inland.
 * @param {Spot[]} settled
 * @param {number} seaward
 * @param {() => number} draw
 */
function coastRadii(settled, seaward, draw) {
  const waves = [7, 13, 29, 53].map((count) => ({ count, shift: draw() * 7 }));
  return Array.from({ length: BEARINGS }, (_, at) => {
    const angle = (at / BEARINGS) * 2 * Math.PI;
    const reaches = settled.map((it) => {
      const [off, far] = [bearing(MIDDLE, it) - angle, apart(MIDDLE, it)];
      return far * Math.cos(off) + SHORE - (far * Math.sin(off)) ** 2 / (1.6 * SHORE);
    });
    const ragged = waves.map(({ count, shift }) => Math.sin(angle * count + shift) / count ** 0.7);
    const landward = Math.max(0, 0.15 - Math.cos(angle - seaward));
    const rough = 45 * ragged.reduce((sum, it) => sum + it) + 5 * draw();
    return Math.max(SHORE, ...reaches) + rough + 1500 * landward ** 2;
  });
}

/**
 * One through each crossing, from its spring outwards, until it meets the sea or another.
 * @param {MapReport} map
 * @param {Record<string, Spot>} spots
 * @param {(spot: Spot) => number} inland
 * @param {() => number} draw
 */
function riversOf(map, spots, inland, draw) {
  /** @type {Spot[][]} */
  const rivers = [];
  for (const { id } of map.sites.filter((it) => it.kind === ON_A_RIVER)) {
    const dry = map.sites.filter((it) => it.kind !== ON_A_RIVER).map((it) => spots[it.id]);
    /** @type {(heading: number, steps: number) => Spot[]} */
    const flow = (heading, steps) => {
      const [course, shift] = [[spots[id]], draw() * 7];
      for (let step = 0; step < steps && inland(course[step]) > -10; step++) {
        const meant = heading + 0.75 * Math.sin(step / 2.3 + shift) + 0.5 * (draw() - 0.5);
        const ways = [0, 0.5, -0.5, 1, -1, 1.5, -1.5].map((it) =>
          from(course[step], meant + it, 12),
        );
        const next = ways.find((way) => dry.every((it) => apart(it, way) > 58)) ?? ways[0];
        const joined = step > 2 && rivers.flat().find((it) => apart(it, next) < 14);
        course.push(joined || next);
        if (joined) break;
      }
      return course;
    };
    const outwards = bearing(MIDDLE, spots[id]) + draw() - 0.5;
    rivers.push([...flow(outwards + Math.PI, 13).reverse(), ...flow(outwards, 90)]);
  }
  return rivers;
}

/**
 * It widens as it goes.
 * @param {Spot[]} course
 * @param {string} kind
 */
function river(course, kind) {
  const reaches = [0, 4, 9, 20].filter((it) => it < course.length);
  const stretches = reaches.map((it, at) =>
    svg("path", { d: line(course.slice(it)), style: { "--wide": `${1 + 2.4 * at}px` } }),
  );
  return svg("g", { class: kind }, stretches);
}

/**
 * What the nearest site calls for, mountains and forest beyond them all, and waves at sea.
 * @param {MapReport} map
 * @param {Record<string, Spot>} spots
 * @param {Spot[]} ways
 * @param {(spot: Spot) => number} inland
 * @param {() => number} draw
 */
function scenery(map, spots, ways, inland, draw) {
  /** @type {{spot: Spot, id: string}[]} */
  const placed = [];
  for (let tries = 0; tries < 2600; tries++) {
    /** @type {Spot} */
    const spot = [25 + draw() * (WIDTH - 50), 30 + draw() * (HEIGHT - 60)];
    const gaps = map.sites.map((it) => apart(spots[it.id], spot));
    const gap = Math.min(...gaps);
    const { id: near, kind, role } = map.sites[gaps.indexOf(gap)];
    const about = SURROUNDS[kind] ?? SURROUNDS[role];
    const wild = Math.sin(spot[0] / 130) + Math.cos(spot[1] / 110) > -0.3 ? "peak" : "tree";
    const ashore = gap > 135 ? wild : about[Math.floor(draw() * about.length)];
    const id = inland(spot) < -55 ? "wave" : ashore;
    const isThick = id === "pine" || id === "peak" || id === "hill" || gap > 135;
    const room = SIZES[id] * (id === "wave" ? 2.6 : isThick ? 0.55 : 1.3) + (isThick ? 0 : 14);
    const isOnName =
      Math.abs(spot[0] - spots[near][0]) < 80 && Math.abs(spot[1] - spots[near][1] - 40) < 30;
    const isClear =
      (id === "wave" || inland(spot) > 32) &&
      gap > 42 + SIZES[id] / 3 &&
      !isOnName &&
      placed.every((it) => apart(it.spot, spot) > room) &&
      ways.every((it) => apart(it, spot) > 6 + SIZES[id] / 2);
    if (isClear) placed.push({ spot, id });
  }
  placed.sort((one, other) => one.spot[1] - other.spot[1]);
  const stamps = placed.map(({ spot, id }) =>
    stamp(["scenery", id], spot, SIZES[id] * (0.85 + 0.3 * draw()), id === "wave" ? "swell" : ""),
  );
  return svg("g", { class: "scenery" }, stamps);
}
