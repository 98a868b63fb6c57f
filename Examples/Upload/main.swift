// A form composed of a drawing, text, a control of our own and fields, and then a progress bar.
import XAlertKit

enum Audience: String, CaseIterable {
  case me = "Only me"
  case friends = "Friends"
  case everyone = "Everyone"
}

struct Upload {
  var album: String = ""
  var audience: Audience = .me
  var rating: Int = 3
  var shrinks: Bool = false
  var megabytes: Int { shrinks ? 240 : 1650 }
}

/// How much of the storage an upload would fill.
struct Gauge: AlertView {
  let share: Double

  var body: AlertViews<Upload> {
    AlertDrawing(width: 72, height: 72) { canvas, space in
      for (turns, color) in [(1, space.theme.button), (share, space.theme.accent)] {
        var ring = Path()
        ring.arc(around: space.bounds.center, radius: 31, from: -90, to: 360 * turns - 90)
        canvas.stroke(ring, with: color, width: 8)
      }
    }
  }
}

let stars = Stars()
let form = AlertForm("Upload 412 photos?", editing: Upload(), ok: "Upload") { upload in
  AlertRow {
    Gauge(share: Double(upload.megabytes) / 2000)
    AlertColumn {
      AlertText("\(upload.megabytes) MB of the 2000 that are free")
      AlertEmbed(stars, \.rating)
    }
  }
  AlertRow {
    FormField("Album", \.album).required()
    FormField("Visible to", \.audience)
  }
  FormField("Shrink them first", \.shrinks)
}

let alerts = AlertPresenter.shared
do {
  guard let upload = await alerts.response(to: form).response else { throw CancellationError() }
  try await alerts.withProgress("Uploading to \(upload.album)") { progress in
    for photo in 1...412 {
      try await Task.sleep(for: .milliseconds(2))
      (progress.fraction, progress.label) = (Double(photo) / 412, "Photo \(photo)")
    }
  }
  print(upload.album, upload.audience, upload.rating, upload.megabytes)
} catch {
  print("stopped")
}
