import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { atEnd } from './cleanup.js'
import { Inbox } from './inbox.js'
import { since } from './releases.js'

const BINARY = path.resolve(
  process.env.PANDA_BIN ?? fileURLToPath(new URL('../../../target/debug/panda-proxy', import.meta.url))
)
const LISTENING = /listening on 127\.0\.0\.1:(\d+)/

/**
 * @typedef {object} ProxyOptions
 * @property {{ port: number }} backend
 * @property {{ url: string }} [sessionServer] Without one the proxy runs in offline mode.
 * @property {{ url: string, settings?: object }} [model] `settings` adds to the config file's `model` section.
 * @property {object} [proxy] The config file's `proxy` section.
 * @property {object} [panda] The config file's `panda` section.
 * @property {object} [permissions]
 * @property {object} [admin]
 */

/** The `panda` section that lets operators run the commands that are allowed by default. */
export const ALLOW_EXECUTION = { command_awareness: { allow_execution: true } }

/**
 * Options that let an operator confirm commands. 1.8 does not say who is one, so Player1 is named.
 *
 * @param {string} release
 */
export function executingOn (release) {
  return { panda: ALLOW_EXECUTION, permissions: since(release, '1.9') ? undefined : { 'pandagpt.actions': ['Player1'] } }
}

/**
 * Runs the real binary on a free loopback port, with an empty store, until the test ends.
 *
 * @param {import('node:test').TestContext} t
 * @param {ProxyOptions} options
 * @returns {Promise<{ port: number, log: Inbox<string> }>}
 */
export async function startProxy (t, { backend, sessionServer, model, proxy, panda, permissions, admin }) {
  const directory = await mkdtemp(path.join(tmpdir(), 'panda-interop-'))
  const config = {
    proxy: { session_server: sessionServer?.url, ...proxy },
    model: model && { provider: 'openai', base_url: model.url, name: 'mock', ...model.settings },
    panda,
    permissions,
    admin
  }
  // JSON is a subset of YAML.
  await writeFile(path.join(directory, 'panda.yml'), JSON.stringify(config))

  const flags = ['--config', 'panda.yml', '--listen', '127.0.0.1:0', '--backend', `127.0.0.1:${backend.port}`]
  if (!sessionServer) flags.push('--offline')
  const child = spawn(BINARY, flags, {
    cwd: directory,
    // An inherited HTTP proxy, API key or log filter would change what is being tested.
    env: { RUST_BACKTRACE: '1' },
    stdio: ['ignore', 'ignore', 'pipe']
  })

  const log = new Inbox('proxy log', String)
  createInterface({ input: child.stderr }).on('line', (line) => log.push(stripVTControlCharacters(line)))
  child.on('error', (error) => log.close(`${error.message}; run cargo build or set PANDA_BIN`))
  const closed = new Promise((resolve) => child.on('close', resolve))
  closed.then((code) => log.close(`exited with code ${code}`))

  atEnd(t, async () => {
    child.kill('SIGKILL')
    await closed
    await rm(directory, { recursive: true })
    if (t.error) t.diagnostic(`proxy log:\n${log.items.join('\n')}`)
    // A panic ends one task, which the rest of the test might never notice.
    assert.doesNotMatch(log.items.join('\n'), /panicked at/)
  })

  const line = await log.find('listening address', (text) => LISTENING.test(text))
  return { port: Number(LISTENING.exec(line)[1]), log }
}
