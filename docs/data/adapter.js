// An adapter in JavaScript. Check it with: refcca check --command "node adapter.js"
const readline = require("node:readline");

function concepts({ objects, attributes, rows }) {
  // An intent is a list of booleans. The intents are the intersections of rows.
  const all = attributes.map(() => true);
  const intents = new Map([[String(all), all]]);
  for (const row of rows) {
    for (const intent of [...intents.values()]) {
      const shared = intent.map((has, j) => has && row[j]);
      intents.set(String(shared), shared);
    }
  }
  return [...intents.values()].map((intent) => [
    objects.filter((_, i) => intent.every((has, j) => !has || rows[i][j])),
    attributes.filter((_, j) => intent[j]),
  ]);
}

function covers(context) {
  const intents = concepts(context).map(([, intent]) => intent);
  const inside = (a, b) => a.length < b.length && a.every((m) => b.includes(m));
  return intents.flatMap((lower) => {
    const above = intents.filter((upper) => inside(upper, lower));
    const nearest = above.filter((upper) => !above.some((other) => inside(upper, other)));
    return nearest.map((upper) => [lower, upper]);
  });
}

const handlers = { concepts, covers, describe: () => ({ operations: ["concepts", "covers"] }) };

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  const reply = { id: request.id };
  try {
    reply.answer = handlers[request.operation](request.arguments);
  } catch (error) {
    reply.error = String(error);
  }
  console.log(JSON.stringify(reply));
});
