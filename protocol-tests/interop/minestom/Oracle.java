import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HexFormat;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.kyori.adventure.text.serializer.json.JSONOptions;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.dialog.Dialog;
import net.minestom.server.dialog.DialogAction;
import net.minestom.server.dialog.DialogInput;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.client.common.ClientCustomClickActionPacket;
import net.minestom.server.network.packet.server.common.ShowDialogPacket;
import net.minestom.server.network.packet.server.play.SoundEffectPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.registry.Registries;
import net.minestom.server.registry.RegistryTranscoder;

/**
 * Reads and writes packets' bodies with Minestom and Adventure, for lib/minestom.js. Each line of
 * input is a request in JSON, and gets one line of output. It opens no socket.
 */
public final class Oracle {
    private static final HexFormat HEX = HexFormat.of();
    private static final Registries REGISTRIES = Registries.vanilla();
    private static final Transcoder<BinaryTag> NBT = new RegistryTranscoder<>(Transcoder.NBT, REGISTRIES);

    private Oracle() {}

    public static void main(String[] arguments) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var output = new PrintStream(System.out, true, UTF_8);
        for (String line; (line = input.readLine()) != null; ) {
            var reply = new JsonObject();
            try {
                reply.add("value", serve(JsonParser.parseString(line).getAsJsonObject()));
            } catch (IOException | RuntimeException error) {
                reply.addProperty("error", error.toString());
            }
            output.println(reply);
        }
    }

    private static JsonElement serve(JsonObject request) throws IOException {
        return switch (string(request, "kind")) {
            case "json" -> throughAdventure(request.get("component"), request);
            case "oldNbt" -> throughAdventure(json(open(request).read(NetworkBuffer.NBT)), request);
            case "chat" -> {
                var message = read(request, SystemChatPacket.SERIALIZER).message();
                yield both(json(open(request).read(NetworkBuffer.NBT)), encode(Codec.COMPONENT, message));
            }
            case "dialog" -> {
                var body = open(request);
                body.read(NetworkBuffer.VAR_INT);
                yield both(json(body.read(NetworkBuffer.NBT)), encode(Dialog.REGISTRY_CODEC, dialog(request)));
            }
            case "sound" -> describe(read(request, SoundEffectPacket.SERIALIZER));
            case "press" -> press(request);
            case "writeAnswer" -> answer(Key.key(string(request, "id")), snbt(request));
            case "writeDialog" -> write(
                    ShowDialogPacket.SERIALIZER,
                    new ShowDialogPacket(Dialog.REGISTRY_CODEC.decode(NBT, snbt(request)).orElseThrow()));
            default -> throw new IllegalArgumentException("No such kind");
        };
    }

    /** Adventure reads the keys of every era, but writes only those of the given one. */
    private static JsonElement throughAdventure(JsonElement sent, JsonObject request) {
        var options = JSONOptions.byDataVersion().at(request.get("dataVersion").getAsInt());
        var serializer = GsonComponentSerializer.builder().options(options).build();
        return both(sent, serializer.serializeToTree(serializer.deserializeFromTree(sent)));
    }

    private static JsonElement describe(SoundEffectPacket packet) {
        var sound = new JsonObject();
        sound.addProperty("name", packet.soundEvent().key().asString());
        sound.addProperty("source", packet.source().name());
        sound.addProperty("x", packet.origin().x());
        sound.addProperty("y", packet.origin().y());
        sound.addProperty("z", packet.origin().z());
        sound.addProperty("volume", packet.volume());
        sound.addProperty("pitch", packet.pitch());
        return sound;
    }

    /** As in the game, a dynamic action adds each input: text as a string, a check box as a byte. */
    private static JsonElement press(JsonObject request) {
        var dialog = (Dialog.MultiAction) dialog(request);
        var action = dialog.actions().get(request.get("button").getAsInt()).action();
        if (action instanceof DialogAction.Custom fixed) {
            return answer(fixed.key(), fixed.payload());
        }
        var dynamic = (DialogAction.DynamicCustom) action;
        var payload = CompoundBinaryTag.builder().put(dynamic.additions());
        var entered = request.getAsJsonObject("entered");
        for (var input : dialog.metadata().inputs()) {
            switch (input) {
                case DialogInput.Text box ->
                    payload.putString(box.key(), entered.has(box.key()) ? string(entered, box.key()) : box.initial());
                case DialogInput.Boolean box ->
                    payload.putBoolean(
                            box.key(), entered.has(box.key()) ? entered.get(box.key()).getAsBoolean() : box.initial());
                default -> throw new IllegalArgumentException("Cannot fill in " + input);
            }
        }
        return answer(dynamic.key(), payload.build());
    }

    private static Dialog dialog(JsonObject request) {
        return read(request, ShowDialogPacket.SERIALIZER).dialog().asValue();
    }

    private static JsonElement answer(Key id, BinaryTag payload) {
        return write(ClientCustomClickActionPacket.SERIALIZER, new ClientCustomClickActionPacket(id, payload));
    }

    private static NetworkBuffer open(JsonObject request) {
        var bytes = HEX.parseHex(string(request, "body"));
        return NetworkBuffer.wrap(bytes, 0, bytes.length, REGISTRIES);
    }

    private static <T> T read(JsonObject request, NetworkBuffer.Type<T> type) {
        var body = open(request);
        var packet = body.read(type);
        if (body.readableBytes() != 0) {
            throw new IllegalArgumentException("Bytes are left over");
        }
        return packet;
    }

    private static <T> JsonElement write(NetworkBuffer.Type<T> type, T packet) {
        return new JsonPrimitive(HEX.formatHex(NetworkBuffer.makeArray(type, packet, REGISTRIES)));
    }

    private static <T> JsonElement encode(Codec<T> codec, T value) {
        return json(codec.encode(NBT, value).orElseThrow());
    }

    private static JsonElement both(JsonElement sent, JsonElement understood) {
        var both = new JsonObject();
        both.add("sent", sent);
        both.add("understood", understood);
        return both;
    }

    private static JsonElement json(BinaryTag tag) {
        return switch (tag) {
            case StringBinaryTag string -> new JsonPrimitive(string.value());
            case NumberBinaryTag number -> new JsonPrimitive(number.doubleValue());
            case ListBinaryTag list -> {
                var array = new JsonArray();
                list.forEach(element -> array.add(json(element)));
                yield array;
            }
            case CompoundBinaryTag compound -> {
                var object = new JsonObject();
                compound.forEach(field -> object.add(field.getKey(), json(field.getValue())));
                yield object;
            }
            default -> throw new IllegalArgumentException("Unexpected tag " + tag);
        };
    }

    private static BinaryTag snbt(JsonObject request) throws IOException {
        return TagStringIO.tagStringIO().asCompound(string(request, "snbt"));
    }

    private static String string(JsonObject object, String key) {
        return object.get(key).getAsString();
    }
}
