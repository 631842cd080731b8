package rowan.protocol.wire;

import java.util.List;
import rowan.protocol.Output;

/** What a codec is given to write: outputs that leave together. */
public record Batch(List<Output> outputs) {}
