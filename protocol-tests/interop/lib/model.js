import { serveJson } from './http.js'
import { Inbox } from './inbox.js'

/**
 * @typedef {[name: string, args?: object]} ToolCall
 *
 * @typedef {object} Script
 * @property {ToolCall[]} [calls] Made together as the first step of every question.
 * @property {string} answer Ends every question.
 * @property {string} [tip] The sentence of a proactive turn. Without one the model stays silent.
 *
 * @typedef {object} Model
 * @property {string} url
 * @property {Inbox<any>} requests
 * @property {(tool: string) => Promise<string>} resultOf What the proxy returned for that call.
 */

/**
 * An OpenAI-compatible endpoint that follows a script.
 *
 * @param {import('node:test').TestContext} t
 * @param {Script} script
 * @returns {Promise<Model>}
 */
export async function startModel (t, script) {
  const requests = new Inbox('model requests', (request) => JSON.stringify(request.messages.at(-1)))
  const origin = await serveJson(t, ({ method, url, body }) => {
    if (method !== 'POST' || url.pathname !== '/v1/chat/completions') return { status: 404 }
    requests.push(body)
    return { status: 200, body: completion(nextMessage(script, body)) }
  })

  async function resultOf (tool) {
    const resultIn = (request) => request.messages.findLast((message) => message.tool_call_id === callId(tool))
    return resultIn(await requests.find(`result of ${tool}`, resultIn)).content
  }

  return { url: `${origin}/v1`, requests, resultOf }
}

/**
 * @param {any} request
 * @returns {string[]}
 */
export function offeredTools (request) {
  return (request.tools ?? []).map((tool) => tool.function.name)
}

function nextMessage ({ calls, answer, tip }, request) {
  if (offeredTools(request).includes('stay_silent')) {
    return tip ? { content: tip } : calling([['stay_silent']])
  }
  return calls && request.messages.at(-1).role !== 'tool' ? calling(calls, answer) : { content: answer }
}

/** A complete proposal ends the turn, so the answer goes beside it. */
function calling (calls, answer) {
  return {
    content: calls.some(([name]) => name === 'propose_command') ? answer : null,
    tool_calls: calls.map(([name, args = {}]) => ({
      id: callId(name),
      type: 'function',
      function: { name, arguments: JSON.stringify(args) }
    }))
  }
}

function callId (tool) {
  return `call_${tool}`
}

function completion (message) {
  return {
    id: 'chatcmpl-mock',
    object: 'chat.completion',
    created: 0,
    model: 'mock',
    choices: [{
      index: 0,
      message: { role: 'assistant', ...message },
      finish_reason: message.tool_calls ? 'tool_calls' : 'stop'
    }],
    usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 }
  }
}
