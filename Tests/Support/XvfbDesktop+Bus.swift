extension XvfbDesktop {
  /// Gives later programs a session bus of their own, which can start no service.
  @discardableResult
  package func startBus(in scratch: Scratch) throws -> RunningProgram {
    let address = "unix:path=" + scratch["bus"]
    let configuration = try scratch.write(
      "bus.conf",
      """
      <busconfig><type>session</type><listen>\(address)</listen><policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
      </policy><limit name="max_replies_per_connection">50000</limit></busconfig>
      """)
    let bus = try start([
      "dbus-daemon", "--config-file", configuration, "--nofork", "--print-address",
    ])
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
    environment["DBUS_SESSION_BUS_ADDRESS"] = address
    return bus
  }
}
