extension XvfbDesktop {
  /// The command for a session bus that listens at `bus` in `scratch`, and can start no service.
  package static func busCommand(in scratch: Scratch) throws -> [String] {
    let configuration = try scratch.write(
      "bus.conf",
      """
      <busconfig><type>session</type><listen>unix:path=\(scratch["bus"])</listen>
      <policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/><allow user="*"/>
      </policy><limit name="max_replies_per_connection">50000</limit></busconfig>
      """)
    return ["dbus-daemon", "--config-file", configuration, "--nofork", "--print-address"]
  }

  /// Gives later programs a session bus of their own.
  @discardableResult
  package func startBus(in scratch: Scratch) throws -> RunningProgram {
    let bus = try start(XvfbDesktop.busCommand(in: scratch))
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
    environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=" + scratch["bus"]
    return bus
  }
}
