// The crate is compiled at its smallest, which inlines almost nothing. The few functions in which a game spends its
// time are let off, so that they take in the vector arithmetic and the iterators that they call.

/** Each by its module or type and its name, or an export by its name alone. One that has a single caller needs `#[inline(never)]` to be found. */
export const HOT_FUNCTIONS = [
  "Controller::coast_or_solve",
  "Controller::advance",
  "Controller::solve",
  "rawcontroller_try_move",
  "MovingBox::travel",
  "fly::fly",
  "walk::walk",
  "walk::ahead_at_corner",
  "sweep::sweep",
  "sweep::take_leg",
  "touching::find_faces",
  "lips::room_along",
  "step::try_step",
  "touching::weigh_up_faces",
  "Touching::add_any",
  "lips::way_past",
  "lips::surface_toward",
  "queries::name_sides",
  "Nearby::catch_up",
  "Nearby::gather",
  "Nearby::grow_obstacles",
  "Nearby::open_air",
  "body::note",
  "Sieve::fill",
  "Obstacle::entry",
  "Obstacle::crossing",
  "Obstacle::widest_gap",
  "query::slots_in_the_way",
  "query::cast_for",
  "polygon::each_leaf",
  "index::leaves_in",
  "index::sort",
];

/** A function marked `#[inline]` is taken in up to this cost. Only a hot function heeds the mark. */
const INLINE_LIMIT = "-inlinehint-threshold=1500";

/** LLVM takes whatever follows a few early returns to be seldom run, and would not inline there. */
const NO_GUESSED_COLD = "-cold-callsite-rel-freq=0";

/** What a move's export drops. The compiler writes these with no `#[inline]` mark, so they are given one. */
const DROPPED = [
  /drop_in_place.*(RcRef|WasmRefCell).*Raw(World|Controller)/,
  /drop_in_place\$LT\$core\.\.result\.\.Result\$LT\$\$LP\$\$RP\$\$C\$raystep/,
];

/** The flags that let them off. LLVM knows a function only by its symbol, which has a hash in it. */
export function hotPathFlags(symbols) {
  const matching = (pattern) => {
    const found = symbols.filter((symbol) => pattern.test(symbol));
    if (found.length === 0) console.warn(`No function matches ${pattern}, so the wasm may be slower.`);
    return found;
  };
  const hot = HOT_FUNCTIONS.map(patternOf).flatMap(matching);
  const removals = hot.flatMap((symbol) =>
    ["minsize", "optsize"].map((it) => `-force-remove-attribute=${symbol}:${it}`),
  );
  const marks = DROPPED.flatMap(matching).map((symbol) => `-force-attribute=${symbol}:inlinehint`);
  return [INLINE_LIMIT, NO_GUESSED_COLD, ...removals, ...marks].map((option) => `-Cllvm-args=${option}`);
}

/** An export's symbol starts with its name. In any other, each part of the path follows its own length. */
function patternOf(path) {
  const [outer, name] = path.split("::").map((part) => `${part.length}${part}`);
  return new RegExp(name ? `${outer}.*${name}(17h[0-9a-f]{16}E)?$` : `^${path}`);
}
