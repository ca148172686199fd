import mineflayer from 'mineflayer'
import { clientOptions, playUntilEnd } from './clients.js'
import { Inbox } from './inbox.js'

/**
 * @typedef {import('./player.js').Player & {
 *   bot: import('mineflayer').Bot,
 *   until: (what: string, holds: () => unknown) => Promise<void>
 * }} BotPlayer `until` waits for a physics tick on which something is true of the bot.
 */

/**
 * Connects mineflayer as Player1, until the test ends, and waits for it to stand on the ground.
 *
 * @param {import('node:test').TestContext} t
 * @param {{ port: number }} server
 * @param {string} release
 * @param {Partial<import('mineflayer').BotOptions>} [options]
 * @returns {Promise<BotPlayer>}
 */
export async function joinWithBot (t, server, release, options) {
  const bot = mineflayer.createBot({ ...clientOptions(server, release), logErrors: false, ...options })
  const player = playUntilEnd(t, bot._client, release)

  const ticks = new Inbox('physics ticks', String)
  bot.on('physicsTick', () => ticks.push(bot.entity.position.clone()))
  bot.on('end', (reason) => ticks.close(`disconnected: ${reason}`))
  bot.on('error', (error) => ticks.close(error.message))

  async function until (what, holds) {
    await ticks.find(`tick with ${what}`, holds, ticks.items.length)
  }

  await until('the bot on the ground', () => bot.health > 0 && bot.entity.onGround)
  return Object.assign(player, { bot, until })
}
