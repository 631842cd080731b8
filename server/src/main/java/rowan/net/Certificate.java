package rowan.net;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.tls.Pem;

/** The certificate and key of the encrypted ports, as last read successfully from their PEM files. */
public final class Certificate {
    private static final Logger LOG = LoggerFactory.getLogger(Certificate.class);

    private final Path chainFile;
    private final @Nullable Path keyFile;
    private volatile SslContext context;
    private Texts loaded;
    private String lastProblem = "";

    private record Texts(Pem chain, Pem key) {
        static Texts read(Path chainFile, @Nullable Path keyFile) throws IOException {
            Pem chain = Pem.read("--tls-cert", chainFile);
            return new Texts(chain, keyFile == null ? chain : Pem.read("--tls-key", keyFile));
        }

        SslContext context() throws IOException {
            List<X509Certificate> certificates = chain.chain();
            X509Certificate own = certificates.get(0);
            SslContext context = SslContextBuilder.forServer(key.keyOf(own.getPublicKey(), ""), certificates)
                    .sslProvider(SslProvider.JDK)
                    .protocols("TLSv1.3", "TLSv1.2")
                    .build();
            Instant end = own.getNotAfter().toInstant();
            if (end.isBefore(Instant.now())) {
                LOG.warn("The certificate in {} expired at {}, so clients will refuse it", chain.file(), end);
            }
            return context;
        }
    }

    /** With no key file, the key is read from the certificate's file. */
    public Certificate(Path chainFile, @Nullable Path keyFile) throws IOException {
        this.chainFile = chainFile;
        this.keyFile = keyFile;
        loaded = Texts.read(chainFile, keyFile);
        context = loaded.context();
    }

    SslContext context() {
        return context;
    }

    /** Reloads the files if they have changed. Half-written ones are ignored. Not for a network thread. */
    synchronized void refresh() {
        try {
            Texts now = Texts.read(chainFile, keyFile);
            if (!now.equals(loaded)) {
                context = now.context();
                loaded = now;
                LOG.info("Now serving the renewed certificate in {}", chainFile);
            }
            lastProblem = "";
        } catch (IOException | RuntimeException e) {
            String problem = String.valueOf(e.getMessage());
            if (!problem.equals(lastProblem)) {
                LOG.warn("{} The certificate that was loaded earlier stays in use.", problem);
            }
            lastProblem = problem;
        }
    }
}
