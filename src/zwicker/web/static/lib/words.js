// What a shell carries in its language for the scripts.

/**
 * `ladder` has the names of each level's two characters, and `characters` a line about how each of them plays.
 * `moves`, `builds`, `moved_builds` and `leftovers` are the templates of text/moves.py.
 * @type {{
 *   messages: Record<string, string[]>,
 *   ranks: Record<string, string>,
 *   levels: Record<string, string>,
 *   ladder: Record<string, string[]>,
 *   characters: Record<string, string>,
 *   bot_names: string[],
 *   moves: Record<import("./types.js").Step["told"], Record<"own" | "other" | "short" | "advice", string>>,
 *   builds: Record<"unowned" | "own" | "other", string>,
 *   moved_builds: Record<"plain" | "short" | "own" | "movers" | "other", string>,
 *   leftovers: Record<"you" | "us" | "them" | "named", string>,
 * }}
 */
export const words = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
