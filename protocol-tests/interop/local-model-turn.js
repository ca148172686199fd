// Plays one question through the real binary and a real model, and prints each step.
//
//     node local-model-turn.js http://127.0.0.1:8080/v1 ["a question"]
//
// It fails unless the model calls a tool, is sent the result, and its answer reaches the player.

import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { joinWithBot } from './lib/bot.js'
import { atEnd } from './lib/cleanup.js'
import { startFlatWorld } from './lib/flat-world.js'
import { vitals } from './lib/packets.js'
import { startProxy } from './lib/proxy.js'

const RELEASE = '1.21.11'
// A model on a CPU may take minutes over its first prompt.
const SETTINGS = { timeout_seconds: 280, max_output_tokens: 256, extra_body: { temperature: 0 } }
// Code cannot answer the default question, and the snapshot lacks what it needs.
const [baseUrl, question = 'Write a short poem about my saved places.'] = process.argv.slice(2)

if (!/^https?:\/\//.test(baseUrl ?? '')) {
  console.error('usage: node local-model-turn.js BASE_URL [QUESTION]')
  process.exit(2)
}

test('a full turn through a real model', async (t) => {
  const model = await startRecorder(t)
  const backend = await startFlatWorld(t, RELEASE)
  const proxy = await startProxy(t, { backend, model: { url: model.url, settings: SETTINGS } })
  const player = await joinWithBot(t, proxy, RELEASE)
  // The greeting must not be taken for the answer.
  await player.hears(/./)
  await backend.deliver(player, vitals(13, 17))

  console.log(`player (health 13, food 17): /panda ${question}`)
  const from = player.type(`/panda ${question}`)
  const deadline = Date.now() + SETTINGS.timeout_seconds * 1000
  // One wait for chat is shorter than the model's time.
  while (player.chat.items.length === from && Date.now() < deadline) await setTimeout(100)
  const answer = await player.hears(/./, from)
  console.log(`player sees: ${answer.text}`)

  const last = model.exchanges.at(-1)
  assert.ok(last, 'the model did not answer')
  assert.ok(last.results.length > 0, 'the model called no tool; does its chat template show them?')
  assert.ok(last.message?.content && !last.message.tool_calls?.length, 'the model did not finish')
  const firstWord = last.message.content.match(/[\p{L}\p{N}]+/u)?.[0]
  assert.ok(answer.text.includes(firstWord), "the player did not get the model's answer")
})

/** Passes requests on to the model unchanged, and prints both directions. */
async function startRecorder (t) {
  const exchanges = []
  const stop = new AbortController()

  async function pass (body) {
    const { messages, tools = [] } = JSON.parse(body)
    const sinceReply = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    const results = sinceReply.filter(({ role }) => role === 'tool')
    for (const { content } of results) console.log(`tool result: ${content}`)
    console.log(`request: ${Buffer.byteLength(body)} bytes, ${tools.length} tools`)

    const started = performance.now()
    const response = await fetch(`${baseUrl.replace(/\/+$/, '')}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      signal: stop.signal
    })
    const reply = await response.text()
    const seconds = ((performance.now() - started) / 1000).toFixed(1)
    const { choices, usage } = response.ok ? JSON.parse(reply) : {}
    const message = choices?.[0]?.message
    console.log(`reply: HTTP ${response.status} after ${seconds} s, ${usage?.total_tokens ?? 'no'} tokens`)
    if (!message) console.log(reply)
    if (message?.content) console.log(`model says: ${message.content}`)
    for (const call of message?.tool_calls ?? []) {
      console.log(`model calls: ${call.function.name} ${call.function.arguments}`)
    }
    exchanges.push({ results, message })
    return { status: response.status, reply }
  }

  const server = createServer(async (request, response) => {
    const { status, reply } = await text(request).then(pass).catch((error) => {
      console.log(`no reply: ${error.cause?.message ?? error.message}`)
      return { status: 502, reply: '{}' }
    })
    response.writeHead(status, { 'content-type': 'application/json' }).end(reply)
  })
  atEnd(t, () => {
    stop.abort()
    server.close()
    server.closeAllConnections()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/v1`, exchanges }
}
