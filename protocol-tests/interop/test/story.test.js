import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { joinWithBot } from '../lib/bot.js'
import { connectClient } from '../lib/clients.js'
import { assertGrafted, smallTree } from '../lib/command-tree.js'
import { startFlatWorld } from '../lib/flat-world.js'
import { offeredTools, startModel } from '../lib/model.js'
import { SAYS } from '../lib/phrases.js'
import { ALLOW_EXECUTION, startProxy } from '../lib/proxy.js'
import { playStory } from '../lib/story.js'

describe('mineflayer on a minecraft-protocol server', { concurrency: true }, () => {
  for (const release of ['1.21.11', '26.1']) {
    it(`${release}: is told when starving and confirms /spawn`, async (t) => {
      const backend = await startFlatWorld(t, release)
      const proxy = await startProxy(t, { backend, panda: ALLOW_EXECUTION })
      const player = await joinWithBot(t, proxy, release)

      assertGrafted(await player.receives('declare_commands'), smallTree())
      assert.deepEqual(await player.complete('/panda sta'), ['/panda status'])
      await playStory(player, backend)
    })
  }

  it('a model writes the tip and proposes the command', async (t) => {
    const release = '26.1'
    const model = await startModel(t, {
      tip: 'Time for a snack.',
      calls: [['propose_command', { command: 'spawn', reason: 'You asked for spawn.' }]],
      answer: 'Click below to go there.'
    })
    const backend = await startFlatWorld(t, release)
    const proxy = await startProxy(t, { backend, model, panda: ALLOW_EXECUTION })
    const player = await joinWithBot(t, proxy, release)

    await playStory(player, backend, { tip: /Time for a snack\./, request: 'can you get me out of here' })

    await player.hears(/Click below to go there\./)
    const [proactive, question] = model.requests.items
    assert.ok(!offeredTools(proactive).includes('propose_command'))
    assert.ok(offeredTools(question).includes('propose_command'))
    assert.match(JSON.stringify(question.messages), /get me out of here/)
  })

  it("one player's button does nothing for another", async (t) => {
    const release = '1.21.11'
    const backend = await startFlatWorld(t, release)
    const proxy = await startProxy(t, { backend, panda: ALLOW_EXECUTION })
    const asker = await joinWithBot(t, proxy, release)
    const other = connectClient(t, proxy, release, { username: 'Player2' })
    await backend.deliver(other)

    const confirm = await asker.button(/Confirm/, asker.type('/panda take me to spawn'))
    await other.hears(SAYS.nothingToConfirm, other.click(confirm))
    assert.deepEqual(await backend.transcript(asker), [])

    await asker.hears(SAYS.sent, asker.click(confirm))
    await backend.hears(asker, '/spawn')
    assert.deepEqual(await backend.transcript(other), [])
    assert.deepEqual(other.chat.items.filter((line) => line.text.includes('/spawn')), [])
  })
})
