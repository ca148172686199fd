import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { SAYS } from './phrases.js'

/**
 * @typedef {import('./backend.js').Backend} Backend
 * @typedef {import('./bot.js').BotPlayer} BotPlayer
 * @typedef {import('./player.js').Player} Player
 */

/** Confirmed commands leave a second apart, so a wrongly queued one needs this long to show. */
const COMMAND_GAP_MS = 1500

/**
 * The player walks and chats, is told when starving, asks for spawn and confirms.
 *
 * @param {BotPlayer} player
 * @param {Backend & { setFood: (player: Player, food: number) => unknown }} backend
 * @param {{ tip?: RegExp, request?: string }} [words] The hunger tip to expect, and how to ask for spawn.
 */
export async function playStory (player, backend, { tip = SAYS.hunger, request } = {}) {
  await walk(player, backend)
  player.type('hello')

  await backend.setFood(player, 4)
  await player.hears(tip)

  await confirmSpawn(player, backend, request)
  assert.deepEqual(await backend.transcript(player), ['hello', '/spawn'])
}

/**
 * Asks for spawn, checks that nothing runs before the click, and then clicks Confirm twice.
 *
 * @param {Player} player
 * @param {Backend} backend
 * @param {string} [request] Code understands the default, so no model sees it.
 * @returns {Promise<import('./backend.js').Received>} The first /spawn that arrived.
 */
export async function confirmSpawn (player, backend, request = 'take me to spawn') {
  const before = await backend.transcript(player)
  const asked = player.type(`/panda ${request}`)
  await player.hears(/\/spawn/, asked)
  const confirm = await player.button(/Confirm/, asked)
  assert.match(confirm.command, /^\/panda confirm \S+$/)
  assert.deepEqual(await backend.transcript(player), before)

  await player.hears(SAYS.sent, player.click(confirm))
  const replayed = await backend.hears(player, '/spawn')

  await player.hears(SAYS.nothingToConfirm, player.click(confirm))
  await sleep(COMMAND_GAP_MS)
  assert.deepEqual(await backend.transcript(player), [...before, '/spawn'])
  return replayed
}

/**
 * Walks two blocks, as the server sees it.
 *
 * @param {BotPlayer} player
 * @param {Backend} backend
 */
async function walk ({ bot, name }, backend) {
  const start = bot.entity.position.clone()
  bot.setControlState('forward', true)
  await backend.received.find(
    `step by ${name}`,
    (packet) => packet.player === name && packet.name === 'position' && start.xzDistanceTo(packet.data) > 2
  )
  bot.clearControlStates()
}
