package rowan.protocol.telnet;

/** The bytes of telnet's commands and options. */
final class Telnet {
    static final int EOR = 0xEF;
    static final int SE = 0xF0;
    static final int NOP = 0xF1;
    static final int DATA_MARK = 0xF2;
    static final int INTERRUPT = 0xF4;
    static final int ARE_YOU_THERE = 0xF6;
    static final int ERASE_CHARACTER = 0xF7;
    static final int ERASE_LINE = 0xF8;
    static final int GA = 0xF9;
    static final int SB = 0xFA;
    static final int WILL = 0xFB;
    static final int WONT = 0xFC;
    static final int DO = 0xFD;
    static final int DONT = 0xFE;
    static final int IAC = 0xFF;

    static final int OPTION_ECHO = 0x01;
    static final int OPTION_TERMINAL_TYPE = 0x18;
    static final int OPTION_EOR = 0x19;
    static final int OPTION_WINDOW_SIZE = 0x1F;
    static final int OPTION_ENVIRONMENT = 0x27;
    static final int OPTION_CHARSET = 0x2A;
    static final int OPTION_MSSP = 0x46;
    static final int OPTION_MCCP2 = 0x56;
    static final int OPTION_GMCP = 0xC9;

    private Telnet() {}
}
