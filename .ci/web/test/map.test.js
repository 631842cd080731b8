import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas } from "../../../server/src/main/resources/rowan/web/atlas.js";
import { COMPASS } from "../../../server/src/main/resources/rowan/web/directions.js";
import { MAX_DRAWN, layOut } from "../../../server/src/main/resources/rowan/web/layout.js";
import { Walker } from "../../../server/src/main/resources/rowan/web/walker.js";

const room = (num, exits, ...details) => ({ num, name: `Room ${num}`, exits, details });

/** The player is in the first room. */
function atlasOf(...rooms) {
  const atlas = new Atlas();
  atlas.replace(rooms);
  atlas.enter(rooms[0]);
  return atlas;
}

const drawn = (atlas, here = atlas.here.num) =>
  Object.fromEntries([...layOut(atlas.rooms, here)].map(([num, { x, y }]) => [num, `${x},${y}`]));

test("rooms lie as their exits say, seen or not, wherever the player stands", () => {
  const atlas = atlasOf(room(1, { e: 2, u: 4 }), room(2, { w: 1, se: 3 }), room(5, { s: 1 }));
  const expected = { 1: "0,0", 2: "1,0", 3: "2,1", 4: "1,-1", 5: "0,-1" };
  assert.deepEqual(drawn(atlas, 1), expected);
  assert.deepEqual(drawn(atlas, 2), expected);
});

test("a level stretches where two rooms would share a cell", () => {
  const atlas = atlasOf(room(1, { e: 2, s: 3 }), room(3, { e: 4 }), room(4, { n: 5 }));
  assert.deepEqual(drawn(atlas), { 1: "0,-1", 2: "1,-1", 3: "0,1", 4: "1,1", 5: "1,0" });
});

test("any tangle of exits gives each room a cell of its own, and a tree keeps its bearings", () => {
  let seed = 5;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const exits = [...COMPASS.keys(), "u", "d", "in", "out", "chute"];
  for (let round = 0; round < 100; round++) {
    const isTree = round % 2 === 0;
    const rooms = Array.from({ length: 60 }, (_, num) => room(num, {}));
    for (let num = 1; num < (isTree ? 60 : 200); num++) {
      rooms[random(isTree ? num : 60)].exits[exits[random(exits.length)]] ??= isTree ? num : random(60);
    }
    const cells = layOut(atlasOf(...rooms).rooms, 0);
    assert.equal(new Set([...cells.values()].map(({ x, y }) => `${x},${y}`)).size, cells.size);
    for (const [num, from] of isTree ? cells : []) {
      for (const [exit, other] of Object.entries(rooms[num].exits).filter(([key]) => COMPASS.has(key))) {
        const to = cells.get(other);
        assert.deepEqual({ x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }, COMPASS.get(exit));
      }
    }
  }
});

test("only the nearest rooms are drawn", () => {
  const road = Array.from({ length: 1000 }, (_, num) => room(num, { e: num + 1 }));
  const cells = layOut(atlasOf(...road).rooms, 500);
  assert.equal(cells.size, MAX_DRAWN);
  assert.ok(cells.has(430) && cells.has(570));
});

test("a route is a shortest one, and goes neither against an exit nor through open country", () => {
  const atlas = atlasOf(
    room(1, { n: 2, e: 3, w: 6 }),
    room(2, { e: 3 }),
    room(3, { chute: 4 }),
    room(5, { u: 1 }),
    room(6, { in: 7 }, "country"),
  );
  assert.deepEqual(atlas.route(4), [{ exit: "e", to: 3 }, { exit: "chute", to: 4 }]);
  assert.deepEqual(atlas.route(6), [{ exit: "w", to: 6 }]);
  assert.deepEqual([1, 5, 7].flatMap((num) => atlas.route(num)), []);
});

test("darkness does not wipe a known room's name", () => {
  const atlas = atlasOf(room(1, {}));
  atlas.enter({ ...room(1, {}, "dark"), name: "Darkness" });
  assert.equal(atlas.rooms.get(1).name, "Room 1");
});

test("a walk waits for each step, and ends where it goes astray", () => {
  const sent = [];
  const walker = new Walker((command) => sent.push(command));
  walker.arrived("1");
  walker.walk(["north", "east", "up"].map((command, index) => ({ command, to: String(index + 2) })));
  walker.arrived("1");
  assert.deepEqual(sent, ["north"]);
  ["2", "9", "3"].forEach((place) => walker.arrived(place));
  assert.deepEqual(sent, ["north", "east"]);
});
