// Finds the browser's modules at the addresses where the server offers them.

const PACKAGE = new URL("../../skirmish/", import.meta.url);

export async function resolve(specifier, context, next) {
  const [, game, path] = /^\/static\/(?:games\/([^/]+)\/)?(.+)/.exec(specifier) ?? [];
  const folder = game ? `games/${game.replaceAll("-", "_")}` : "web";
  const found = await next(
    path ? new URL(`${folder}/static/${path}`, PACKAGE).href : specifier,
    context,
  );
  return found.url.startsWith(PACKAGE.href) ? { ...found, format: "module" } : found;
}
