package panda.bungee;

import net.md_5.bungee.api.ProxyServer;
import net.md_5.bungee.protocol.channel.BungeeChannelInitializer;
import net.md_5.bungee.protocol.channel.ChannelAcceptor;

/** Apart from the listener, which must still load on a BungeeCord that lacks these classes. */
final class ChannelHook {
    private ChannelHook() {}

    static void install(ProxyServer proxy, String secret) {
        ChannelAcceptor stock = proxy.unsafe().getFrontendChannelInitializer().getChannelAcceptor();
        proxy.unsafe().setFrontendChannelInitializer(BungeeChannelInitializer.create(channel -> {
            boolean isAccepted = stock.accept(channel);
            if (isAccepted) {
                channel.pipeline().addAfter("frame-decoder", "panda-handshake", new HandshakeReader(secret));
            }
            return isAccepted;
        }));
    }
}
