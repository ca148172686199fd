import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Vec3 } from 'vec3'
import { joinWithBot } from '../lib/bot.js'
import { startModel } from '../lib/model.js'
import { FOR_THE_MODEL, SAYS } from '../lib/phrases.js'
import { startProxy } from '../lib/proxy.js'
import { startSquid } from '../lib/squid.js'

const EAST = -Math.PI / 2

describe('mineflayer in a flying-squid world', { concurrency: 3 }, () => {
  for (const release of ['1.20.1', '1.21.4']) {
    it(`${release}: is warned at least 1.5 blocks before lava`, async (t) => {
      const { squid, player } = await join(t, release)
      await place(squid, player, 'lava', [-1, 0, 1].map((z) => [12, 4, z]))
      await player.bot.look(EAST, 0, true)

      // The bot waits for the proxy after each step, so that a busy machine cannot delay the warning.
      player.bot.setControlState('forward', true)
      while (player.actionBar.items.length === 0 && player.bot.entity.position.x < 11.5) {
        await player.until('a step', () => true)
        player.bot.physicsEnabled = false
        await player.complete('/panda hel')
        player.bot.physicsEnabled = true
      }
      player.bot.physicsEnabled = false

      assert.match(player.actionBar.items[0]?.text ?? 'no warning', /Lava/)
      const gap = 12 - (player.bot.entity.position.x + 0.3)
      assert.ok(gap >= 1.5 && gap < 8, `warned ${gap} blocks before it`)
    })

    it(`${release}: is given the materials beside a table and gets that tip`, async (t) => {
      const { squid, player } = await join(t, release)
      await place(squid, player, 'crafting_table', [[3, 5, 0]])
      await player.ask('/panda goal stone pickaxe', /Saved your goal: 1 × Stone Pickaxe/)

      squid.run(`give ${player.name} oak_log 2`)
      squid.run(`give ${player.name} cobblestone 3`)

      const { text } = await player.hears(/materials for/)
      assert.match(text, /1 × Stone Pickaxe\. There is a crafting table 3 blocks east/)
      const bar = await player.packets.find('a full bar', ({ name, data }) => name === 'boss_bar' && data.health === 1)
      assert.equal(bar.data.action, 0)
    })

    it(`${release}: follows an arrow that turns with it`, async (t) => {
      const { squid, player } = await join(t, release)
      await player.ask('/panda home set', SAYS.saved)
      squid.teleport(player, { x: 20.5, y: 5, z: 0.5 })
      await player.until('the bot away from home', () => player.bot.entity.position.x > 20)
      await player.ask('/panda guide home', /follow the arrow/)

      // Home is to the west. mineflayer's yaw is 0 towards the north, and grows to the left.
      for (const [yaw, arrow] of [[EAST, '↓'], [0, '←'], [-EAST, '↑'], [Math.PI, '→']]) {
        await player.bot.look(yaw, 0, true)
        await player.actionBar.find(arrow, ({ text }) => text === `Home ${arrow} 20 blocks`, player.actionBar.items.length)
      }
    })

    it(`${release}: the model is told of what is in sight, and of nothing behind a wall`, async (t) => {
      const model = await startModel(t, { calls: [['nearby_entities'], ['recall_surroundings']], answer: 'Seen.' })
      const { squid, player } = await join(t, release, { model, panda: { perception: { observe_seconds: 1 } } })
      await place(squid, player, 'stone', [-2, -1, 0, 1, 2].flatMap((z) => [5, 6, 7].map((y) => [4, y, z])))
      await place(squid, player, 'diamond_ore', [[5, 5, 0]])
      await player.bot.look(EAST, 0, true)
      squid.spawn('cow', { x: 0.5, y: 5, z: 6.5 })
      squid.spawn('pig', { x: 7.5, y: 5, z: 0.5 })
      const hasMob = (name) => Object.values(player.bot.entities).some((entity) => entity.name === name)
      await player.until('both mobs', () => hasMob('cow') && hasMob('pig'))
      // An idle client reports its position every 20 ticks, and the next look around is then due.
      await player.bot.waitForTicks(60)

      await player.ask(FOR_THE_MODEL, /Seen/)

      const mobs = JSON.parse(await model.resultOf('nearby_entities')).in_sight
      assert.deepEqual(mobs.map(({ mob, bearing }) => [mob, bearing]), [['cow', 'south']])
      const blocks = JSON.parse(await model.resultOf('recall_surroundings')).blocks
      assert.deepEqual(blocks.map(({ block }) => block).sort(), ['grass_block', 'stone'])
    })
  }
})

async function join (t, release, options) {
  const squid = await startSquid(t, release)
  const proxy = await startProxy(t, { backend: squid, ...options })
  const player = await joinWithBot(t, proxy, release)
  await player.hears(SAYS.greeting)
  return { squid, player }
}

async function place (squid, player, name, points) {
  for (const point of points) squid.run(`setblock ${point.join(' ')} ${name}`)
  await player.until(name, () => points.every((point) => player.bot.blockAt(new Vec3(...point))?.name === name))
}
