// An edit that replays a minute, beside Rapier's bare moves.
import { init } from "raystep";
import { hills } from "../levels.mjs";
import { inRapier, run } from "../movers.mjs";
import { MINUTE, RUN_LENGTH, recorded } from "../recordings.mjs";
import { median, milliseconds, rounds } from "../timing.mjs";

await init();
const [sim, rapier] = [recorded(MINUTE), inRapier(hills(RUN_LENGTH))];
// A replay runs through so much code that the engine is still compiling it, on counted time, after the usual warm-up.
for (let count = 0; count < 1000; count++) sim.edit({ player: { maxSpeed: 8 + count / 1000 } });
const times = rounds((count) => [
  milliseconds(() => sim.edit({ player: { maxSpeed: 5 + count / 20 } })),
  milliseconds(() => run(rapier, MINUTE)),
]);
const time = median(times, ([ours]) => ours).toFixed(2);
const ratio = median(times, ([ours, theirs]) => theirs / ours).toFixed(1);
console.log(`An edit replays a minute in ${time} ms, ${ratio} times as fast as Rapier makes that many bare moves`);
sim.free();
rapier.free();
