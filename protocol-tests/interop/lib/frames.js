import assert from 'node:assert/strict'
import { inflateSync } from 'node:zlib'

/**
 * Records frames as they are on the wire, less their length prefix.
 *
 * @param {import('minecraft-protocol').Client} client Either end of a connection.
 * @returns {{ sent: Buffer[], received: Buffer[] }}
 */
export function tapFrames (client) {
  const sent = []
  const received = []
  client.splitter.on('data', (frame) => received.push(Buffer.from(frame)))
  const write = client.framer.write.bind(client.framer)
  client.framer.write = (frame, ...rest) => {
    sent.push(Buffer.from(frame))
    return write(frame, ...rest)
  }
  return { sent, received }
}

/**
 * @param {Buffer} frame
 * @param {boolean} compression Whether the connection has it on.
 * @returns {Buffer} The packet id and body.
 */
export function unwrap (frame, compression) {
  if (!compression) return frame
  const content = frame.subarray(frame.findIndex((byte) => byte < 0x80) + 1)
  return frame[0] === 0 ? content : inflateSync(content)
}

/**
 * Names the first difference, where `deepEqual` would print megabytes of chunk data.
 *
 * @param {Buffer[]} actual
 * @param {Buffer[]} expected
 */
export function assertSameFrames (actual, expected) {
  assert.notEqual(expected.length, 0)
  const show = (frame) => frame ? `${frame.length} bytes from ${frame.toString('hex', 0, 16)}` : 'nothing'
  for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
    const [got, wanted] = [actual[index], expected[index]]
    assert.ok(got && wanted && got.equals(wanted), `frame ${index}: got ${show(got)}, expected ${show(wanted)}`)
  }
}
