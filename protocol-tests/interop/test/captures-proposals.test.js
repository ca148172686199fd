import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { capturesOf } from '../lib/captures.js'
import { connectClient } from '../lib/clients.js'
import { startModel } from '../lib/model.js'
import { SAYS } from '../lib/phrases.js'
import { startProxy } from '../lib/proxy.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { buttonsOf } from '../lib/text.js'

const RELEASE = '1.20.1'
const captures = capturesOf(RELEASE)
const [playerTree, operatorTree] = captures.declare_commands
const becomeOperator = captures.entity_status.find(({ json }) => json.entityStatus === 28)

describe('a proposal checked against a recorded vanilla 1.20.1 command tree', { concurrency: 2 }, () => {
  for (const [command, tree] of [['list', playerTree], ['seed', operatorTree], ['tp 0 64 0', operatorTree]]) {
    it(`/${command} is sent once confirmed`, async (t) => {
      const { backend, player } = await propose(t, command, tree)

      await player.hears(SAYS.sent, player.click(await player.button(/Confirm/)))

      await backend.hears(player, `/${command}`)
      assert.deepEqual(await backend.transcript(player), [`/${command}`])
    })
  }

  for (const [command, tree] of [
    ['msg Player2 hello', playerTree],
    ['tell Player2 hello', playerTree],
    ['me waves', playerTree],
    ['tell Player2 hi', operatorTree],
    ['say hello', operatorTree]
  ]) {
    it(`/${command} needs a signature, so it goes to the chat box`, async (t) => {
      const { backend, player } = await propose(t, command, tree)

      const line = await player.hears(SAYS.chatBox, player.click(await player.button(/Confirm/)))

      assert.deepEqual(
        buttonsOf(line).map((button) => [button.action, button.command]),
        [['suggest_command', `/${command}`]]
      )
      assert.deepEqual(await backend.transcript(player), [])
    })
  }

  for (const [command, tree, why] of [
    ['seed', playerTree, "is not in an ordinary player's tree"],
    ['spawn', operatorTree, 'is not a vanilla command']
  ]) {
    it(`/${command} ${why}, so it is refused`, async (t) => {
      const { backend, player, model } = await propose(t, command, tree)

      assert.match(await model.resultOf('propose_command'), SAYS.notOnServer)
      await player.ask('/panda confirm', SAYS.nothingToConfirm)
      assert.deepEqual(player.chat.items.flatMap(buttonsOf).filter((button) => /confirm/.test(button.command)), [])
      assert.deepEqual(await backend.transcript(player), [])
    })
  }
})

/** Has the model propose `command` to an operator, with a config that allows its root. */
async function propose (t, command, tree) {
  const model = await startModel(t, {
    calls: [['propose_command', { command, reason: 'You asked for it.' }]],
    answer: 'That is all.'
  })
  const backend = await startScriptedServer(t, RELEASE)
  // The tool is offered only if some allowed command is in the tree.
  const allowed = ['help', command.split(' ')[0]]
  const panda = { command_awareness: { allow_execution: true, allowed_commands: allowed } }
  const player = connectClient(t, await startProxy(t, { backend, model, panda }), RELEASE)
  await backend.deliver(player, captures.login[0].raw, becomeOperator.raw, tree.raw)

  await player.ask('/panda run something for me', /That is all\./)
  return { backend, player, model }
}
