package rowan.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CRL;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.bouncycastle.util.io.pem.PemWriter;

/** The text of a PEM file. Each error names the file and the flag or setting that gave it. */
public record Pem(String flag, Path file, String text) {
    private static final int MAX_BYTES = 1 << 20;

    public static Pem read(String flag, Path file) throws IOException {
        Pem unread = new Pem(flag, file, "");
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw unread.problem("does not exist");
        } catch (AccessDeniedException e) {
            throw unread.problem("may not be read by this user");
        } catch (IOException e) {
            throw unread.problem("cannot be read: " + e.getMessage());
        }
        if (bytes.length > MAX_BYTES) {
            throw unread.problem("is over 1 MiB, which no PEM file is");
        }
        return new Pem(flag, file, new String(bytes, ISO_8859_1));
    }

    public List<X509Certificate> chain() throws IOException {
        List<X509Certificate> chain = new ArrayList<>();
        for (PemObject block : blocks("CERTIFICATE")) {
            try {
                chain.add((X509Certificate) CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(block.getContent())));
            } catch (CertificateException e) {
                throw problem("holds a damaged certificate");
            }
        }
        if (chain.isEmpty()) {
            throw problem("holds no certificate. It needs a PEM block that starts -----BEGIN CERTIFICATE-----");
        }
        return chain;
    }

    public List<CRL> revocationLists() throws IOException {
        List<CRL> lists = new ArrayList<>();
        for (PemObject block : blocks("X509 CRL")) {
            try {
                lists.add(CertificateFactory.getInstance("X.509")
                        .generateCRL(new ByteArrayInputStream(block.getContent())));
            } catch (GeneralSecurityException e) {
                throw problem("holds a damaged revocation list");
            }
        }
        if (lists.isEmpty()) {
            throw problem("holds no revocation list. It needs a PEM block that starts -----BEGIN X509 CRL-----");
        }
        return lists;
    }

    /**
     * Reads PKCS #8, and the older RSA and EC forms.
     *
     * @param passphrase empty if there is none
     */
    public PrivateKey keyOf(PublicKey certified, String passphrase) throws IOException {
        PemObject block = keyBlock();
        if (block.getType().startsWith("ENCRYPTED") && !passphrase.isEmpty()) {
            block = decrypted(block, passphrase);
        }
        if (block.getType().startsWith("ENCRYPTED") || !block.getHeaders().isEmpty()) {
            throw problem("holds a key with a passphrase. Make a copy without one: openssl pkey -in OLD -out NEW");
        }
        String mismatch = "holds a key that is damaged, or is not that of the first certificate";
        PrivateKey key;
        boolean matches;
        try {
            Object parsed = parse(block);
            key = new JcaPEMKeyConverter()
                    .getPrivateKey(
                            parsed instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : (PrivateKeyInfo) parsed);
            matches = arePair(key, certified);
        } catch (GeneralSecurityException | IOException | RuntimeException e) {
            throw problem(mismatch);
        }
        if (!matches) {
            throw problem(mismatch);
        }
        return key;
    }

    /** Leaves the key out. */
    @Override
    public String toString() {
        return flag + " " + file;
    }

    /** The first, or the whole file if that is a key in DER, which has no label to name its form. */
    private PemObject keyBlock() throws IOException {
        List<PemObject> keys = blocks("PRIVATE KEY");
        if (!keys.isEmpty()) {
            return keys.get(0);
        }
        return Stream.of("ENCRYPTED PRIVATE KEY", "PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY")
                .map(label -> new PemObject(label, text.getBytes(ISO_8859_1)))
                .filter(Pem::isValid)
                .findFirst()
                .orElseThrow(() -> problem("holds no private key. Name the PEM file that does with "
                        + (flag.startsWith("--") ? "--tls-key" : flag)));
    }

    private static boolean isValid(PemObject block) {
        try {
            return parse(block) != null;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }

    private static Object parse(PemObject block) throws IOException {
        StringWriter pem = new StringWriter();
        try (PemWriter writer = new PemWriter(pem)) {
            writer.writeObject(block);
        }
        try (PEMParser parser = new PEMParser(new StringReader(pem.toString()))) {
            return parser.readObject();
        }
    }

    private PemObject decrypted(PemObject block, String passphrase) throws IOException {
        try {
            EncryptedPrivateKeyInfo encrypted = new EncryptedPrivateKeyInfo(block.getContent());
            // Java names a PBES2 cipher only in the text of its parameters.
            String algorithm = encrypted.getAlgParameters().getAlgorithm().matches("PBES2|1.2.840.113549.1.5.13")
                    ? encrypted.getAlgParameters().toString()
                    : encrypted.getAlgName();
            Cipher cipher = Cipher.getInstance(algorithm);
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    SecretKeyFactory.getInstance(algorithm).generateSecret(new PBEKeySpec(passphrase.toCharArray())),
                    encrypted.getAlgParameters());
            return new PemObject("PRIVATE KEY", encrypted.getKeySpec(cipher).getEncoded());
        } catch (GeneralSecurityException | IOException | RuntimeException e) {
            throw problem("cannot be decrypted: the passphrase is wrong, or Java lacks the cipher");
        }
    }

    private static boolean arePair(PrivateKey key, PublicKey certified) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        signature.update(certified.getEncoded());
        byte[] signed = signature.sign();
        signature.initVerify(certified);
        signature.update(certified.getEncoded());
        return signature.verify(signed);
    }

    private List<PemObject> blocks(String typeEnding) throws IOException {
        List<PemObject> blocks = new ArrayList<>();
        try (PemReader reader = new PemReader(new StringReader(text))) {
            for (PemObject block = reader.readPemObject(); block != null; block = reader.readPemObject()) {
                if (block.getType().endsWith(typeEnding)) {
                    blocks.add(block);
                }
            }
        } catch (IOException | RuntimeException e) {
            throw problem("holds a PEM block that is damaged or cut short");
        }
        return blocks;
    }

    private IOException problem(String what) {
        return new IOException(this + " " + what + ".");
    }
}
