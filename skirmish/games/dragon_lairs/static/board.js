// The Dragon Lairs board: the table, its status, and whichever controls the question calls for.

import { account } from "./account.js";
import { learn } from "./bestiary/sightings.js";
import { Controls } from "./controls/controls.js";
import { WarbandDeployment } from "./deployment.js";
import { createLessons } from "./lessons.js";
import { drawStatus } from "./view/status.js";
import { TableView } from "./view/table-view.js";

/** @import { Board, Seat } from "./types.js" */
/** @import { Scene } from "./wire.js" */

export { links } from "./links.js";
export { drawStory } from "./story/story.js";

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {Seat | null} seat
 * @returns {Board}
 */
export function createBoard(places, seat) {
  const view = new TableView(places.stage, { directed: true });
  const controls = new Controls(view, places, seat);
  const lessons = seat && createLessons(places, seat);
  /** @type {{destroy: () => void} | null} */
  let deployment = null;
  /** @type {Scene | null} */
  let drawn = null;

  return {
    draw(scene) {
      const isNewTurn = !drawn || turnOf(drawn) !== turnOf(scene);
      view.draw((drawn = scene));
      if (isNewTurn && scene.phase === "turn") view.frame(scene.turn);
      learn(Object.values(scene.lairs));
      drawStatus(places.status, scene);
      controls.sceneChanged(scene);
    },
    animate: (event, pace) => view.animate(event, pace),
    account: (log, side) => (drawn ? account(log, side, drawn) : ""),
    ask(question) {
      deployment?.destroy();
      deployment = null;
      if (seat?.state.scene && question?.kind === "deploy") {
        controls.release();
        deployment = new WarbandDeployment(view, places, seat, seat.state.scene, question.seat);
      } else {
        controls.take(question?.kind === "turn");
      }
      lessons?.update(drawn);
    },
    destroy() {
      deployment?.destroy();
      lessons?.destroy();
      controls.release();
      view.destroy();
    },
  };
}

/** @param {Scene} scene */
const turnOf = ({ phase, round, turn }) => `${phase} ${round} ${turn}`;
