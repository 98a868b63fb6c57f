import Testing
import XAlertSupport
import XAlertTestSupport
import XAlertWindowing

struct StartupIDTests {
  @Test(
    arguments: [
      ("i3/xalert/9-1-host_TIME5000", 5999, true), ("a_TIME5000", 6000, false),
      ("a_TIME5000", 4999, false), ("a_TIME4294967290", 20, true), ("a_TIME0", 1, false),
      ("5000", 5001, false), ("a_TIME99999999999", 1, false),
    ] as [(String, UInt32, Bool)])
  func anIDIsFreshForASecond(id: String, now: UInt32, isFresh: Bool) throws {
    #expect(try #require(StartupID(SystemText(id))).isFresh(at: now) == isFresh)
  }

  @Test func onlyTheFirstUseClaimsAnID() throws {
    let scratch = try Scratch()
    func claims(_ id: String, cache: String) throws -> Bool {
      try #require(StartupID(SystemText(id))).claim(in: Environment(["XDG_CACHE_HOME": cache]))
    }
    let uses = try ["a_TIME1", "a_TIME1", "b_TIME2"].map { try claims($0, cache: scratch["cache"]) }
    #expect(uses == [true, false, true])
    #expect(try !claims("c_TIME3", cache: "/dev/null"))
  }
}
