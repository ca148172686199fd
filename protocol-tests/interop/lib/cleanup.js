/** @type {WeakMap<import('node:test').TestContext, (() => unknown)[]>} */
const pending = new WeakMap()

/**
 * Runs `step` when the test ends, newest first. `t.after` alone skips the remaining steps once one
 * throws, which would leave processes running.
 *
 * @param {import('node:test').TestContext} t
 * @param {() => unknown} step May throw to fail the test.
 */
export function atEnd (t, step) {
  if (!pending.has(t)) {
    pending.set(t, [])
    t.after(() => runAll(pending.get(t)))
  }
  pending.get(t).unshift(step)
}

async function runAll (steps) {
  const errors = []
  for (const step of steps) {
    try {
      await step()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}
