package rowan.database;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.CertStore;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.CertPathTrustManagerParameters;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.ssl.WrappedFactory;
import rowan.tls.ClientKey;
import rowan.tls.Pem;

/**
 * TLS by libpq's rules. The JDBC driver's own factory ignores a root certificate under {@code sslmode=require}, and
 * does not support revocation lists. The driver makes one of these for each connection, so renewed files are picked up,
 * and it checks the host name itself.
 */
public final class LibpqSslFactory extends WrappedFactory {
    private final Properties settings;

    /** @param settings with the folder of the default files as {@code sslfactoryarg} */
    public LibpqSslFactory(Properties settings) {
        this.settings = settings;
    }

    /** Reads the files here, since the driver would hide the message of an exception in the constructor. */
    @Override
    public Socket createSocket(Socket plain, String host, int port, boolean autoClose) throws IOException {
        SSLContext context;
        try {
            context = SSLContext.getInstance("TLS");
            context.init(keyManagers(), trustManagers(), null);
        } catch (GeneralSecurityException e) {
            throw new IOException(e.getMessage(), e);
        }
        SSLSocket socket = (SSLSocket) context.getSocketFactory().createSocket(plain, host, port, autoClose);
        SSLParameters parameters = socket.getSSLParameters();
        String oldest = settings.getProperty("ssl_min_protocol_version", "TLSv1.2");
        String newest = settings.getProperty("ssl_max_protocol_version", "TLSv1.3");
        parameters.setProtocols(Stream.of("TLSv1.3", "TLSv1.2")
                .filter(version -> version.compareTo(oldest) >= 0 && version.compareTo(newest) <= 0)
                .toArray(String[]::new));
        if ("0".equals(settings.getProperty("sslsni"))) {
            parameters.setServerNames(List.of());
        }
        socket.setSSLParameters(parameters);
        return socket;
    }

    private TrustManager[] trustManagers() throws IOException, GeneralSecurityException {
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        if ("system".equals(settings.getProperty("sslrootcert"))) {
            if (settings.containsKey("sslcrl")) {
                throw new IOException("sslcrl needs a file as sslrootcert, and not system.");
            }
            trust.init((KeyStore) null);
            return trust.getTrustManagers();
        }
        Optional<Pem> roots = file("sslrootcert", "root.crt");
        if (roots.isPresent()) {
            trust.init(new CertPathTrustManagerParameters(pathsTo(roots.get())));
            return trust.getTrustManagers();
        }
        if (settings.getProperty("sslmode", "").startsWith("verify-") || settings.containsKey("sslcrl")) {
            throw new IOException("the server's certificate cannot be verified, as " + usual("root.crt")
                    + " does not exist. Name a root certificate with sslrootcert=FILE, or use sslrootcert=system.");
        }
        return new TrustManager[] {new NonValidatingFactory.NonValidatingTM()};
    }

    /** Java would trust any certificate in the file, even an expired one. OpenSSL requires an unexpired root. */
    private PKIXBuilderParameters pathsTo(Pem roots) throws IOException, GeneralSecurityException {
        List<X509Certificate> certificates = roots.chain();
        Set<TrustAnchor> anchors = certificates.stream()
                .filter(root -> root.getSubjectX500Principal().equals(root.getIssuerX500Principal()))
                .filter(root -> root.getNotAfter().toInstant().isAfter(Instant.now()))
                .map(root -> new TrustAnchor(root, null))
                .collect(Collectors.toSet());
        if (anchors.isEmpty()) {
            throw new IOException(roots + " holds no self-signed root certificate that has not expired.");
        }
        List<Object> known = new ArrayList<>(certificates);
        Optional<Pem> revoked = file("sslcrl", "root.crl");
        if (revoked.isPresent()) {
            known.addAll(revoked.get().revocationLists());
        }
        PKIXBuilderParameters parameters = new PKIXBuilderParameters(anchors, null);
        parameters.setRevocationEnabled(revoked.isPresent());
        parameters.addCertStore(CertStore.getInstance("Collection", new CollectionCertStoreParameters(known)));
        return parameters;
    }

    private KeyManager[] keyManagers() throws IOException {
        Optional<Pem> certificate = "disable".equals(settings.getProperty("sslcertmode"))
                ? Optional.empty()
                : file("sslcert", "postgresql.crt");
        if (certificate.isEmpty()) {
            return new KeyManager[0];
        }
        List<X509Certificate> chain = certificate.get().chain();
        Path keyFile =
                Path.of(settings.getProperty("sslkey", usual("postgresql.key").toString()));
        PrivateKey key =
                Pem.read("sslkey", keyFile).keyOf(chain.get(0).getPublicKey(), settings.getProperty("sslpassword", ""));
        return new KeyManager[] {new ClientKey(key, chain)};
    }

    /** A file that is named must exist. libpq would go on without it, and so a typo would turn off verification. */
    private Optional<Pem> file(String setting, String usualName) throws IOException {
        String named = settings.getProperty(setting);
        Path file = named == null ? usual(usualName) : Path.of(named);
        return named != null || Files.exists(file) ? Optional.of(Pem.read(setting, file)) : Optional.empty();
    }

    private Path usual(String name) {
        return Path.of(settings.getProperty("sslfactoryarg"), name);
    }
}
