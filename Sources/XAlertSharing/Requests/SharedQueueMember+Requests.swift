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
      return JSON([
        "alerts": .array(listings.map(\.json)), "host": SessionName.hostID.map(JSON.integer),
      ]).text
    }
    do throws(RemoteRefusal) {
      if let kind = request["glance"]?.string.flatMap(Glance.Kind.init) {
        return try glance(at: serial, kind).json.text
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

extension AlertListing {
  var json: JSON {
    JSON([
      "ticket": .string(TicketRecord(notice: notice, pid: Int(getpid())).text),
      "entry": notice.listed(
        pid: Int(getpid()), summary: summary, frame: frame, footnote: footnote),
    ])
  }
}
