import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, it } from 'node:test'
import { chromium } from 'playwright-core'
import { atEnd } from '../lib/cleanup.js'
import { connectClient } from '../lib/clients.js'
import { startModel } from '../lib/model.js'
import { joinGame, teleport, vitals } from '../lib/packets.js'
import { SAYS } from '../lib/phrases.js'
import { ALLOW_EXECUTION, startProxy } from '../lib/proxy.js'
import { startScriptedServer } from '../lib/scripted-server.js'

const BROWSER = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync)
const RELEASE = '1.21.4'
/** An offline server takes any printable name of 16 characters. */
const MARKUP = '<img/src=x>&lt;'

describe('the admin page in Chromium', { skip: !BROWSER && 'chromium is not on PATH; CHROMIUM may name it' }, () => {
  it('shows what Panda did, as text, with no coordinates and no conversation', async (t) => {
    const page = await open(t, await play(t))
    const rows = (id) => page.locator(`#${id} tbody tr`).evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.innerText)))

    assert.deepEqual((await rows('players')).map(([name, release]) => [name, release]).sort(), [[MARKUP, RELEASE], ['Player1', RELEASE]])
    assert.deepEqual((await rows('tips')).map((row) => row.slice(1)), [[MARKUP, 'hunger', 'withheld: muted'], ['Player1', 'hunger', 'given']])
    assert.deepEqual((await rows('proposals')).map((row) => row.slice(1)), [['Player1', '/warp', 'button', 'sent']])
    assert.deepEqual(await rows('questions'), [['Code', '1'], ['The model', '1'], ['Nobody', '0']])
    assert.match(await page.locator('#tokens h2').innerText(), /220/)
    assert.ok(await page.locator('#tokens svg').isVisible())
    assert.equal(await page.locator('img, script').count(), 0)
    assert.doesNotMatch(await page.content(), /8123|quarry|my mine|piston|snack/)

    if (process.env.PANDA_SCREENSHOT) await page.screenshot({ path: process.env.PANDA_SCREENSHOT, fullPage: true })
    await page.setViewportSize({ width: 360, height: 640 })
    assert.equal(await page.locator('html').evaluate((html) => html.scrollWidth), 360)
  })
})

/** Returns the page's address. */
async function play (t) {
  const calls = [['propose_command', { command: 'warp quarry', reason: 'You asked.' }]]
  const model = await startModel(t, { tip: 'Time for a snack.', calls, answer: 'Click below.' })
  const onJoin = [joinGame(RELEASE), teleport(RELEASE, { x: 8123.5, y: 64, z: 0.5 }), vitals(20, 20)]
  const backend = await startScriptedServer(t, RELEASE, { onJoin })
  const permissions = { 'pandagpt.actions': 'everyone' }
  const proxy = await startProxy(t, { backend, model, panda: ALLOW_EXECUTION, permissions, admin: { listen: '127.0.0.1:0' } })
  const [address] = /http:\S+/.exec(await proxy.log.find('the page', (line) => line.includes('admin page')))

  const [player, other] = ['Player1', MARKUP].map((username) => connectClient(t, proxy, RELEASE, { username }))
  await backend.deliver(other)
  await other.ask('/panda quiet', /quiet/i)
  await backend.deliver(player, vitals(20, 3))
  await player.hears(/snack/)
  await backend.deliver(other, vitals(20, 3))
  const confirm = await player.button(/Confirm/, player.type('/panda bring me to my mine'))
  await player.hears(/Click below/)
  await player.hears(SAYS.sent, player.click(confirm))
  await player.ask('/panda how do I make a piston', /To make/)
  return address
}

/** Reloads until the last thing that `play` started has shown, since a fact must hold for a while. */
async function open (t, address) {
  // The browser's own background requests have nowhere to go.
  const browser = await chromium.launch({ executablePath: BROWSER, args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] })
  atEnd(t, () => browser.close())
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } })
  for (let tries = 0; tries < 80; tries++) {
    await page.goto(address)
    if (await page.getByText('withheld').count() > 0 && await page.getByText('Tokens today: 220').count() > 0) break
    await page.waitForTimeout(500)
  }
  return page
}
