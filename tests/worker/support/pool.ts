/**
 * The test pool wraps each Durable Object in a class of its own, which costs more than the object does:
 *
 * - Before every event it imports the worker again, which is a trip to Node and back. Here an object does so once.
 * - Every new object puts one more proxy round the class's prototype, so each room is slower than the last. Here the
 *   prototype is put back.
 *
 * This reaches into the pool, whose version is pinned. If a later one is built otherwise, every test fails to start.
 */
const { evaluator } = __vitest_mocker__.moduleRunner;

for (const Wrapper of Object.values(
  await evaluator.runExternalModule("/__VITEST_POOL_WORKERS_USER_OBJECT"),
)) {
  const { prototype } = Wrapper;
  const key = Object.getOwnPropertySymbols(prototype).find(
    ({ description }) => description === "kEnsureInstance",
  );
  const unwrap = prototype[key];
  const unwrapped = new WeakMap();
  prototype[key] = function () {
    Wrapper.prototype = prototype;
    if (!unwrapped.has(this)) unwrapped.set(this, unwrap.call(this));
    return unwrapped.get(this);
  };
}
