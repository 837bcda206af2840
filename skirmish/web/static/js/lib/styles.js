// A game's page learns which game it is only from the seat's state, and then asks for its styles.

/**
 * They come with the shared ones, in the cascade's order, and so replace those.
 * @param {string} ruleset
 */
export async function loadGameStyles(ruleset) {
  const shared = document.querySelector('link[rel="stylesheet"]');
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: `/static/games/${ruleset}/css/all.css` });
  const loaded = await new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => resolve(false);
    document.head.append(link);
  });
  if (loaded) shared?.remove();
}
