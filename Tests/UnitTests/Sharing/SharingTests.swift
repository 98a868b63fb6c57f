import Testing
import XAlertCore
import XAlertSharing
import XAlertTestSupport

/// Several presenters that know of each other only through a transport.
@MainActor
struct SharingTests {
  let medium = FakeMedium()

  func start(_ names: String..., limit: Int? = nil, mode: AlertSettings.Mode? = nil)
    -> [FakeProcess]
  {
    let processes = names.map { FakeProcess(on: medium, limit: limit).show($0, mode: mode) }
    medium.settle()
    return processes
  }

  func driver(id: String? = nil) -> AlertDriver {
    AlertDriver(
      on: RemoteAlerts(on: medium.connect(), clock: medium.clock), id: id, timeout: .seconds(5))
  }

  func isFull(_ process: FakeProcess) -> Bool {
    if case .failed(let error) = process.outcomes.all.first {
      error.kind == .queueFull
    } else {
      false
    }
  }

  @Test func processesTakeTurnsInOrderAndThenStopListening() throws {
    let processes = start("a", "b", "c")
    for name in ["a", "b", "c"] {
      #expect(processes.flatMap(\.titles) == [name])
      #expect(try driver().perform(.press(label: "Done"))?.notice.title == name)
      medium.settle()
    }
    #expect(processes.map(\.outcomes.responses) == [["a"], ["b"], ["c"]])
    #expect(medium.tickets.isEmpty && !processes.contains(where: \.transport.isFollowing))
  }

  @Test func aHigherLevelCoversAnotherProcessAndTheListSaysSo() throws {
    let processes = start("low", "next") + [FakeProcess(on: medium).show("high", level: .critical)]
    medium.settle()
    let entries = try driver().alerts.list()
    #expect(processes.flatMap(\.titles) == ["low", "high"])
    #expect(entries.map { $0.json["title"]?.string } == ["high", "low", "next"])
    #expect(entries.map { $0.json["state"]?.string } == ["ready", "covered", "waiting"])
    #expect(
      entries[0].frame == PixelRect(x: 0, y: 0, width: 200, height: 100) && entries[2].frame == nil)
    #expect(entries[0].json["buttons"]?.array?.first?["label"]?.string == "Done")
  }

  @Test func aProcessThatComesDuringAListIsNotCalledStuck() throws {
    let stuck = start("a")
    stuck[0].transport.isStopped = true
    var late: FakeProcess?
    medium.clock.schedule(after: .milliseconds(100)) { late = FakeProcess(on: medium).show("b") }
    #expect(try driver().alerts.list().map(\.title) == ["a"])
    #expect(late != nil)
  }

  @Test func aKilledProcessGivesUpItsTurn() {
    let processes = start("a", "b")
    processes[0].transport.kill()
    medium.settle()
    #expect(processes[1].titles == ["b"])
  }

  @Test func aStoppedProcessIsPassedOverAndGetsItsPlaceBack() throws {
    let processes = start("a", "b", "c", "d")
    processes[1].transport.isStopped = true
    #expect(
      try driver().alerts.list().map { $0.json["responding"]?.bool } == [nil, false, nil, nil])
    #expect(try driver().dismiss())
    medium.clock.advance(by: .seconds(2))
    #expect(processes.flatMap(\.titles) == ["c"])
    processes[1].transport.isStopped = false
    medium.settle()
    #expect(try driver().dismiss())
    medium.settle()
    #expect(processes.flatMap(\.titles) == ["b"])
  }

  @Test func aRefusalComesBackAsAnErrorAndALostDesktopToo() throws {
    let processes = start("a")
    #expect(throws: AlertError.invalid("this alert has no button 'No'; use one of 'Done'")) {
      try driver().perform(.press(label: "No"))
    }
    let absent = driver(id: "absent")
    #expect(try absent.sight() == nil && absent.obstacle.contains("'absent' appeared"))
    let transport = medium.connect()
    let alerts = RemoteAlerts(on: transport, clock: medium.clock)
    transport.kill()
    #expect(throws: AlertError.self) { try alerts.list() }
    #expect(processes[0].outcomes.all.isEmpty)
  }

  @Test(arguments: [true, false]) func aProcessWithNoTicketIsAwaitedOnlyWhileItLasts(exits: Bool)
    throws
  {
    let processes = start("a")
    let (transport, clock) = (processes[0].transport, medium.clock)
    transport.isStopped = true
    _ = clock.schedule(after: .milliseconds(5)) { transport.store(nil, as: 1) }
    _ = clock.schedule(after: .milliseconds(20)) { if exits { transport.kill() } }
    let before = clock.now
    #expect(try driver().alerts.list().isEmpty)
    #expect(clock.now - before < .milliseconds(exits ? 50 : 300))
    #expect(exits || clock.now - before >= .milliseconds(250))
    withExtendedLifetime(processes) {}
  }

  @Test func aRequestForAnotherOwnerIsIgnored() {
    let transport = start("a")[0]
    let request = { (owner: Int) in #"{"owner":\#(owner),"serial":1,"action":{"do":"dismiss"}}"# }
    #expect(transport.transport.onRequest?(request(99)) == nil)
    #expect(
      transport.transport.onRequest?(request(transport.transport.address)) == #"{"done":true}"#)
  }

  @Test func theLatestProcessesArePastTheLimit() {
    #expect(start("a", "b", "c", "d", limit: 2).map(isFull) == [false, false, false, true])
  }

  @Test func windowsAreLimitedApart() {
    #expect(start("a", "b", "c", limit: 2, mode: .window).map(isFull) == [false, false, true])
  }

  @Test func toastsStackInOrderAndALaterOneWithTheSameIDReplaces() throws {
    let area = ToastArea(
      monitor: PixelRect(x: 0, y: 0, width: 800, height: 300), workArea: nil, corner: .topRight,
      scale: 1)
    let toasts = try ["a", "b", "c", "b"].map { id in
      let process = FakeProcess(on: medium).show("toast", mode: .toast, id: id)
      let neighbours = try #require(ToastNeighbours(of: 1, on: process.board))
      let order = neighbours.predecessors.first?.slot?.order ?? neighbours.nextOrder
      var slot = area.slot(height: 100, order: order, isUrgent: false)
      slot.offset = slot.place(behind: neighbours.slots(aheadOf: slot), room: area.room)
      process.board.edit(1) { $0.slot = slot }
      return (process: process, offset: slot.offset)
    }
    medium.settle()
    #expect(toasts.map(\.offset) == [0, 112, nil, 112])
    #expect(toasts.map(\.process.outcomes.all) == [[], [.dismissed(.withdrawn)], [], []])
  }
}
