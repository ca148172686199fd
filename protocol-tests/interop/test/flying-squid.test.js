import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { joinWithBot } from '../lib/bot.js'
import { SAYS } from '../lib/phrases.js'
import { executingOn, startProxy } from '../lib/proxy.js'
import { startSquid } from '../lib/squid.js'
import { playStory } from '../lib/story.js'

describe('mineflayer on flying-squid', { concurrency: 3 }, () => {
  for (const release of ['1.8.8', '1.12.2', '1.16.5', '1.18.2', '1.19.2', '1.19.4', '1.20.1', '1.21.4']) {
    it(`${release}: is told when starving and confirms /spawn`, async (t) => {
      const { squid, player } = await join(t, release)
      await travel(squid, player, { x: 40.5, y: 5, z: 40.5 })

      await playStory(player, squid)

      await player.until('the bot at spawn', () => isNear(player, { x: 0.5, y: 5, z: 0.5 }))
    })
  }

  for (const release of ['1.8.8', '1.16.5', '1.20.1', '1.21.4']) {
    it(`${release}: is told where it died, after the respawn`, async (t) => {
      const { squid, player } = await join(t, release, { respawn: false })
      await travel(squid, player, { x: 70.5, y: 5, z: -33.5 })
      const where = /70, 5, -34/

      squid.run(`kill ${player.name}`)
      await player.packets.find('death', ({ name, data }) => name === 'update_health' && data.health <= 0)
      await squid.transcript(player)
      assert.deepEqual(player.chat.items.filter((line) => where.test(line.text)), [])

      player.bot.respawn()
      await player.receives('respawn')
      assert.match((await player.hears(where)).text, SAYS.died)
      await player.ask('/panda death', where)
    })

    it(`${release}: is told the way home at nightfall`, async (t) => {
      const { squid, player } = await join(t, release)
      await player.ask('/panda home set', SAYS.saved)
      await travel(squid, player, { x: 120.5, y: 5, z: 160.5 })

      squid.run('time set 13000')

      assert.match((await player.hears(SAYS.nightfall)).text, /\b200 blocks north-west/)
    })

    it(`${release}: asks in plain words, and is answered with no model`, async (t) => {
      const { squid, player } = await join(t, release)
      await travel(squid, player, { x: 70.5, y: 5, z: -33.5 })

      await player.ask('/panda where am i', /70, 5, -34/)
      await player.ask('@Panda, how do I make a piston', /4 × Cobblestone.* → 1 × Piston/)

      assert.deepEqual(await squid.transcript(player), [])
    })
  }
})

async function join (t, release, botOptions) {
  const squid = await startSquid(t, release)
  const proxy = await startProxy(t, { backend: squid, ...executingOn(release) })
  return { squid, player: await joinWithBot(t, proxy, release, botOptions) }
}

async function travel (squid, player, point) {
  squid.teleport(player, point)
  await player.until('the bot at its destination', () => isNear(player, point) && player.bot.entity.onGround)
}

function isNear ({ bot }, point) {
  return bot.entity.position.distanceTo(point) < 0.25
}
