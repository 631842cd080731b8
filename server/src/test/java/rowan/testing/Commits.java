package rowan.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the commits among the messages of one PostgreSQL connection, be they plain queries or prepared. */
final class Commits {
    private static final Pattern COMMIT =
            Pattern.compile("(^|;)\\s*COMMIT\\b|^\\s*END\\s*;?\\s*$", Pattern.CASE_INSENSITIVE);
    private static final int UNTYPED = -1;

    private final Set<String> prepared = new HashSet<>();

    /** The body has a character for each byte. */
    record Message(int type, String body) {
        /** A client's first message has no type. */
        static Message read(DataInputStream in, boolean isStartup) throws IOException {
            int type = isStartup ? UNTYPED : in.readUnsignedByte();
            byte[] body = new byte[in.readInt() - Integer.BYTES];
            in.readFully(body);
            return new Message(type, new String(body, ISO_8859_1));
        }

        void write(DataOutputStream out) throws IOException {
            if (type != UNTYPED) {
                out.writeByte(type);
            }
            out.writeInt(body.length() + Integer.BYTES);
            out.write(body.getBytes(ISO_8859_1));
        }

        private String text(int index) {
            return body.split("\0", index + 2)[index];
        }
    }

    /** Must be shown each of the client's messages, as a statement's text is sent once and then only its name. */
    boolean isAskedFor(Message request) {
        if (request.type() == 'P' && COMMIT.matcher(request.text(1)).find()) {
            prepared.add(request.text(0));
        } else if (request.type() == 'P') {
            prepared.remove(request.text(0));
        }
        return (request.type() == 'Q' && COMMIT.matcher(request.text(0)).find())
                || (request.type() == 'B' && prepared.contains(request.text(1)));
    }

    static boolean isReported(Message reply) {
        return reply.type() == 'C' && reply.text(0).equals("COMMIT");
    }
}
