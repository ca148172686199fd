import assert from 'node:assert/strict'

/**
 * @typedef {object} Status
 * @property {number} health
 * @property {number} food
 * @property {number[]} position The block's x, y and z.
 * @property {string} dimension Its identifier.
 * @property {string} gameMode
 * @property {string} clock The time of day, such as 18:37.
 * @property {number} [operatorLevel]
 */

const DIMENSIONS = { Overworld: 'minecraft:overworld', Nether: 'minecraft:the_nether', End: 'minecraft:the_end' }

/** @type {Record<keyof Status, [RegExp, (text: string) => unknown]>} */
const FIELDS = {
  health: [/Health (\d+)/, Number],
  food: [/food (\d+)/, Number],
  position: [/Position (-?\d+, -?\d+, -?\d+)/, (text) => text.split(', ').map(Number)],
  dimension: [/ in the (\w+)/, (name) => DIMENSIONS[name]],
  gameMode: [/game mode (\w+)/, String],
  clock: [/time of day (\d\d:\d\d)/, String],
  operatorLevel: [/operator level (\w+)/, (text) => text === 'unknown' ? undefined : Number(text)]
}

/**
 * Types `/panda status` and compares the given fields with the English reply.
 *
 * @param {import('./player.js').Player} player
 * @param {Partial<Status>} expected
 */
export async function assertStatus (player, expected) {
  const { text } = await player.ask('/panda status', /operator level/)
  const actual = Object.fromEntries(Object.keys(expected).map((name) => {
    const [pattern, parse] = FIELDS[name]
    const match = pattern.exec(text)
    return [name, match ? parse(match[1]) : `not in: ${text}`]
  }))
  assert.deepEqual(actual, expected)
}
