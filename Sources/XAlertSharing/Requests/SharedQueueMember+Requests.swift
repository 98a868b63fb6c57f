import Glibc
import XAlertCore
import XAlertSupport

extension SharedQueueMember {
  /// Answers `xalert list`, `press` and their kin. A request for another `owner` is ignored: a
  /// process that was stopped may find that the asker has gone, and that its address is reused.
  func reply(to text: String, for owner: Int) -> String? {
    guard let request = try? JSONParser.parse(text), request["owner"]?.integer == owner else {
      return nil
    }
    guard let serial = request["serial"]?.integer else {
      let alerts = listings.map { listing in
        JSON([
          "ticket": .string(TicketRecord(notice: listing.notice, pid: Int(getpid())).text),
          "entry": listing.notice.listed(
            pid: Int(getpid()), summary: listing.summary, frame: listing.frame,
            footnote: listing.footnote),
        ])
      }
      return JSON(["alerts": .array(alerts)]).text
    }
    do throws(RemoteRefusal) {
      if request["picture"]?.bool == true {
        return JSON(["done": .bool(true), "png": .hexadecimal(try picture(of: serial))]).text
      }
      guard let action = request["action"].flatMap(RemoteAction.init) else {
        throw .refused("that alert's program is too old for this request; upgrade its xalert")
      }
      try perform(action, on: serial, isTrusted: false)
      return JSON(["done": .bool(true)]).text
    } catch {
      guard case .refused(let reason) = error else { return JSON(["done": .bool(false)]).text }
      return JSON(["done": .bool(false), "refused": .string(reason)]).text
    }
  }
}
