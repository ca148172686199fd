package panda.bungee;

import com.google.gson.Gson;
import io.netty.channel.Channel;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import net.md_5.bungee.api.chat.TextComponent;
import net.md_5.bungee.api.connection.PendingConnection;
import net.md_5.bungee.api.event.PreLoginEvent;
import net.md_5.bungee.api.plugin.Listener;
import net.md_5.bungee.api.plugin.Plugin;
import net.md_5.bungee.event.EventHandler;
import net.md_5.bungee.event.EventPriority;

/** Lets in only the players whom panda-proxy vouches for, under their real UUIDs. */
public final class PandaIdentity extends Plugin implements Listener {
    /** BungeeGuard's words, by which the proxy recognises a wrong secret. */
    private static final String REFUSAL = "Unable to authenticate.";

    @Override
    public void onEnable() {
        // First, so that any failure below keeps everyone out instead of letting everyone in.
        getProxy().getPluginManager().registerListener(this, this);
        ChannelHook.install(getProxy(), readSecret());
    }

    /** Runs before other plugins, so that they see the real identity. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void identify(PreLoginEvent event) {
        try {
            if (apply(event.getConnection())) {
                return;
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            getLogger().log(Level.SEVERE, "Cannot set an identity on this build of BungeeCord", error);
        }
        event.setReason(new TextComponent(REFUSAL));
        event.setCancelled(true);
    }

    /** The API can set only the UUID, so the skin and the address go in by reflection. */
    private static boolean apply(PendingConnection connection) throws ReflectiveOperationException {
        Object wrapper = field(connection, "ch").get(connection);
        Claim claim = ((Channel) field(wrapper, "ch").get(wrapper)).attr(HandshakeReader.CLAIM).get();
        if (claim == null) {
            return false;
        }
        connection.setOnlineMode(false);
        connection.setUniqueId(claim.id);
        Field profile = field(connection, "loginProfile");
        profile.set(connection, new Gson().fromJson(claim.profile(connection.getName()), profile.getType()));
        field(wrapper, "remoteAddress").set(wrapper, new InetSocketAddress(claim.address, 0));
        return true;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private String readSecret() {
        Path file = getDataFolder().toPath().resolve("forwarding.secret");
        try {
            Files.createDirectories(file.getParent());
            String secret = Files.readString(file).replace("\ufeff", "").strip();
            if (secret.isEmpty()) {
                throw new IOException("the file is empty");
            }
            return secret;
        } catch (IOException error) {
            throw new IllegalStateException("Nobody can join until " + file + " holds the proxy's secret", error);
        }
    }
}
