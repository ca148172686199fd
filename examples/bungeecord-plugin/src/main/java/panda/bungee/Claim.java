package panda.bungee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.UUID;

/** Who the proxy says a player is, in BungeeGuard's format: host, address, UUID, properties. */
final class Claim {
    final InetAddress address;
    final UUID id;
    String forgeMarker = "";
    private final JsonArray properties = new JsonArray();

    private Claim(String address, String id) {
        this.address = InetAddresses.forString(address);
        this.id = UUID.fromString(id.replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-"));
    }

    /** Null unless the fields are well formed and carry the secret. */
    static Claim verified(String[] fields, String secret) {
        if (fields.length != 4) {
            return null;
        }
        try {
            Claim claim = new Claim(fields[1], fields[2]);
            boolean hasSecret = false;
            for (JsonElement property : JsonParser.parseString(fields[3]).getAsJsonArray()) {
                String name = property.getAsJsonObject().get("name").getAsString();
                String value = property.getAsJsonObject().get("value").getAsString();
                if (name.equals("bungeeguard-token")) {
                    // It stays out of the profile, which other players receive.
                    hasSecret = MessageDigest.isEqual(value.getBytes(UTF_8), secret.getBytes(UTF_8));
                    continue;
                }
                if (name.equals("extraData")) {
                    claim.forgeMarker = value.replace('\1', '\0');
                }
                claim.properties.add(property);
            }
            return hasSecret ? claim : null;
        } catch (RuntimeException malformed) {
            return null;
        }
    }

    /** As the session server would have returned it. */
    JsonObject profile(String name) {
        JsonObject profile = new JsonObject();
        profile.addProperty("id", id.toString().replace("-", ""));
        profile.addProperty("name", name);
        profile.add("properties", properties);
        return profile;
    }
}
