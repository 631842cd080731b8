<configuration>
  <!-- Standard output is kept for what a command was asked to print. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <charset>UTF-8</charset>
      <layout class="rowan.logging.LogLayout"/>
    </encoder>
  </appender>

  <logger name="rowan" level="${ROWAN_LOG_LEVEL:-INFO}"/>
  <!-- Rowan reports Flyway's failures itself, with file and line. -->
  <logger name="org.flywaydb" level="OFF"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
