/** One of each kind of page that has an address of its own. */

export const PAGES = [
  ...["", "nowhere/at/all", "learn", "games", "variants", "club", "animal", "minishogi", "shogi", "chu"],
  ...["puzzles", "puzzles/minishogi", "puzzles/animal", "train", "train/animal", "openings"],
  ...["analysis", "analysis/minishogi", "analysis/animal"],
  ...["learn/animal", "learn/minishogi?lesson=drops", "learn/shogi?lesson=mino", "learn/chess"],
];
