package panda.bungee;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.util.AttributeKey;
import net.md_5.bungee.protocol.DefinedPacket;

/** Takes the identity out of the handshake's host, which BungeeCord caps at 255 characters. */
final class HandshakeReader extends SimpleChannelInboundHandler<ByteBuf> {
    static final AttributeKey<Claim> CLAIM = AttributeKey.valueOf("panda-claim");

    private final String secret;

    HandshakeReader(String secret) {
        this.secret = secret;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf packet) {
        context.pipeline().remove(this);
        int id = DefinedPacket.readVarInt(packet);
        int protocol = DefinedPacket.readVarInt(packet);
        String[] fields = DefinedPacket.readString(packet).split("\0", -1);
        Claim claim = Claim.verified(fields, secret);
        context.channel().attr(CLAIM).set(claim);

        ByteBuf plain = context.alloc().buffer();
        DefinedPacket.writeVarInt(id, plain);
        DefinedPacket.writeVarInt(protocol, plain);
        DefinedPacket.writeString(fields[0] + (claim == null ? "" : claim.forgeMarker), plain);
        context.fireChannelRead(plain.writeBytes(packet));
    }
}
