import assert from 'node:assert/strict'
import chatLoader from 'prismarine-chat'
import { since } from './releases.js'

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} action
 * @property {string} command
 *
 * @typedef {object} Line
 * @property {string} release
 * @property {string} text As an English client shows it, without formatting.
 * @property {any} component The text component in its JSON form.
 * @property {Buffer} [packet] The packet that carried it.
 */

/** Loading one builds a whole registry, which is too slow to do for every line. */
const chatClasses = new Map()

/**
 * @param {string} release
 * @param {string | object} content A text component as minecraft-protocol reads it: JSON or NBT.
 * @param {Buffer} [packet]
 * @returns {Line}
 */
export function parseLine (release, content, packet) {
  const message = chatClass(release).fromNotch(content)
  return { release, text: message.toString().replaceAll(/§./g, ''), component: message.json, packet }
}

/**
 * The line that a packet shows, if it has one, and where this release's own client shows it.
 *
 * @param {string} release
 * @param {string} name
 * @param {any} data
 * @param {Buffer} [packet]
 * @returns {{ where: 'chat' | 'actionBar', line: Line } | undefined}
 */
export function shownBy (release, name, data, packet) {
  const show = (isActionBar, content) => ({ where: isActionBar ? 'actionBar' : 'chat', line: parseLine(release, content, packet) })
  if (name === 'chat') return show(data.position === 2, data.message)
  if (name === 'system_chat') return show(data.isActionBar ?? data.type === 2, data.content)
  if (name === 'action_bar' || (name === 'title' && data.action === 2 && since(release, '1.11'))) return show(true, data.text)
}

/**
 * @param {any} component
 * @returns {any[]} The component and all of its descendants.
 */
export function flatten (component) {
  if (Array.isArray(component)) return component.flatMap(flatten)
  if (typeof component !== 'object') return []
  return [component, ...flatten([component.with ?? [], component.extra ?? []])]
}

/**
 * The buttons that this release's own client would see. It ignores the other era's field names,
 * where prismarine-chat reads the old ones on every release.
 *
 * @param {Line} line
 * @returns {Button[]}
 */
export function buttonsOf ({ release, component }) {
  const [event, field] = since(release, '1.21.5') ? ['click_event', 'command'] : ['clickEvent', 'value']
  const ChatMessage = chatClass(release)
  return flatten(component).filter((part) => part[event]).map((part) => {
    const { action, url, [field]: command = url } = part[event]
    assert.equal(typeof command, 'string', `${event} needs "${field}" on ${release}`)
    return { label: new ChatMessage(part).toString(), action, command }
  })
}

/**
 * The bytes of `text` inside a text component. NBT strings are Java's modified UTF-8, which encodes
 * each half of a surrogate pair separately; prismarine-nbt reads them as plain UTF-8 and garbles
 * emoji, so those have to be looked for in the packet itself.
 *
 * @param {string} release
 * @param {string} text Without NUL, or anything that JSON escapes.
 * @returns {Buffer}
 */
export function wireBytes (release, text) {
  if (!since(release, '1.20.3')) return Buffer.from(text)
  return Buffer.concat(text.split('').map((half) => {
    if (half.isWellFormed()) return Buffer.from(half)
    const unit = half.charCodeAt(0)
    return Buffer.of(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f))
  }))
}

function chatClass (release) {
  if (!chatClasses.has(release)) chatClasses.set(release, chatLoader(release))
  return chatClasses.get(release)
}
