// Generated from po/ by `make translations`. Do not edit.
// swift-format-ignore-file

enum Catalog {
  /// A line with the plural form for each count below 200, then a line for each phrase.
  static func table(for language: Substring) -> String? {
    switch language {
    case "en":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s day|%s days
      %s file|%s files
      %s h
      %s hour|%s hours
      %s left
      %s line out of view|%s lines out of view
      %s min
      %s minute|%s minutes
      %s more
      %s of %s
      %s out of view
      %s s
      %s second|%s seconds
      %s selected|%s selected
      %s, sorted ascending
      %s, sorted descending
      %s.%s
      Action required
      Active
      Add
      Added “%s”
      Another program holds the keyboard
      Answer by %s
      At least %s
      At most %s
      Authentication required
      Available in %s
      B kB MB GB TB PB EB
      Back
      Browse
      Cancel
      Cannot create “%s”: %s
      Cannot read “%s”: %s
      Cannot use “%s”: its path has a line break
      Cannot use “%s”: its path has “%s”, which separates the paths
      Caps Lock is on
      Changes
      Checking…
      Choose
      Choose a colour
      Choose a date
      Choose a file
      Choose a folder
      Choose a value
      Choose an action
      Choose an icon
      Choose an item
      Choose from the list
      Clear history
      Close
      Closes in %s
      Computer
      Continue
      Countdown stopped
      Create
      Deny
      Details
      Dismiss
      Do not ask again
      Do not show this again
      End with a line that has only a dot
      Ended
      Enter a colour, such as %s
      Enter a date, such as %s
      Enter a name
      Enter a number
      Enter a time, such as %s
      Enter text
      Enter your password
      Error
      Exact text
      Failed
      Failed with status %s
      File type
      Find in the text
      Finished
      Folder
      HH:MM
      Hidden files
      Hidden or look-alike characters are marked
      Home
      Hue
      In steps of %s
      Information
      Item number
      Item numbers
      Items: %s
      Modified
      Name
      Name of the new folder
      New folder
      Next
      Next month
      Next year
      No
      No matches
      No notifications
      Not after %s
      Not before %s
      Not shown: %s
      Nothing to show here
      Notification
      Notifications
      OK
      Opacity
      Open
      Output
      Palette
      Password
      Path
      Permission required
      Places
      Press Delete to remove an item
      Press any key to stop the countdown
      Previous month
      Previous year
      Progress
      Question
      Reading…
      Reason for “%s”
      Recent
      Remember this answer
      Remember this answer for %s
      Removed “%s”
      Repeat
      Repeat the password
      Replace
      Requested by %s
      Run
      Run this command?
      Save
      Save as
      Shade
      Show again
      Show password
      Size
      Some keys may have gone to another window
      Some of this is not a valid diff
      Step %s of %s
      Stopped by a signal
      Stopped reading. Items: %s
      Stopped: it needs the terminal
      That button is disabled
      That could mean two things. Enter %s or %s
      That has too many digits
      That is not in the expected form
      That text is too long
      The check failed: %s
      The check took too long. Try again
      The colour must be opaque
      The encoding %s has no “%s”
      The entries were not accepted
      The passwords differ
      The two entries do not match
      This field is required
      This is xalert, standing in for %s.
      Too soon. Wait a moment, then press again
      Too soon. You can press again now
      Trust this host?
      Type a name to filter, or a path
      Type a number from 1 to %s
      Type an item to add, -1 to remove the first, or nothing to go on
      Type it once more
      Type text to filter the list
      Type to filter
      Type y or n
      Type “%s” to confirm
      Urgent
      Use “%s”
      User
      User name
      Waiting for your answer
      Warning
      Working…
      YYYY-MM-DD
      Yes
      black
      blue
      cancel
      complete
      confirm
      dark %s
      deleted
      done
      failed
      file exists
      file name too long
      fold
      folder
      green
      grey
      its path is not valid text
      light %s
      move
      new file
      next
      no space left on device
      no such file or directory
      not a directory
      operation not permitted
      orange
      permission denied
      pink
      purple
      read-only file system
      red
      running
      saturation %s, brightness %s
      scroll
      select
      skipped
      teal
      waiting
      white
      yellow
      yes or no
      “%s” already exists. Replace it?
      “%s” does not exist
      “%s” in %s
      “%s” is a link to something that does not exist
      “%s” is not a folder
      “%s” is now available
      “%s” is required
      “%s” needs “%s”
      """
    case "ar":
      """
      01233333333444444444444444444444444444444444444444444444444444444444444444444444444444444444444444445553333333344444444444444444444444444444444444444444444444444444444444444444444444444444444444444444
      %s ي
      %s يوم|يوم واحد|يومين|%s أيام|%s يومًا|%s يوم
      %s ملف|%s ملف|%s ملفان|%s ملفات|%s ملفًا|%s ملف
      %s س
      %s ساعة|ساعة واحدة|ساعتين|%s ساعات|%s ساعة|%s ساعة
      بقي %s
      %s سطر خارج العرض|%s سطر خارج العرض|%s سطران خارج العرض|%s أسطر خارج العرض|%s سطرًا خارج العرض|%s سطر خارج العرض
      %s د
      %s دقيقة|دقيقة واحدة|دقيقتين|%s دقائق|%s دقيقة|%s دقيقة
      %s أخرى
      %s من %s
      %s خارج العرض
      %s ث
      %s ثانية|ثانية واحدة|ثانيتين|%s ثوانٍ|%s ثانية|%s ثانية
      المحدد: %s|المحدد: %s|المحدد: %s|المحدد: %s|المحدد: %s|المحدد: %s
      %s، ترتيب تصاعدي
      %s، ترتيب تنازلي
      %s.%s
      الإجراء مطلوب
      نشط
      إضافة
      أُضيف «%s»
      برنامج آخر يستحوذ على لوحة المفاتيح
      أجب قبل %s
      %s على الأقل
      %s على الأكثر
      الاستيثاق مطلوب
      متاح بعد %s
      بايت ك.ب م.ب ج.ب ت.ب ب.ب إ.ب
      السابق
      تصفح
      إلغاء
      تعذر إنشاء «%s»: %s
      تعذرت قراءة «%s»: %s
      تعذر استخدام «%s»: في مساره فاصل أسطر
      تعذر استخدام «%s»: في مساره «%s» الذي يفصل بين المسارات
      مفتاح Caps Lock مفعّل
      التغييرات
      جارٍ التحقق…
      اختيار
      اختر لونًا
      اختر تاريخًا
      اختر ملفًا
      اختر مجلدًا
      اختر قيمة
      اختر إجراءً
      اختر أيقونة
      اختر عنصرًا
      اختر من القائمة
      مسح السجل
      إغلاق
      يُغلق بعد %s
      الحاسوب
      متابعة
      توقف العد التنازلي
      إنشاء
      رفض
      التفاصيل
      تجاهل
      لا تسأل مجددًا
      لا تعرض هذا مجددًا
      اختم بسطر فيه نقطة فقط
      انتهى
      أدخل لونًا، مثل \u{200E}%s
      أدخل تاريخًا، مثل %s
      أدخل اسمًا
      أدخل رقمًا
      أدخل وقتًا، مثل %s
      أدخل نصًا
      أدخل كلمة المرور
      خطأ
      النص الحرفي
      فشل
      فشل بالحالة %s
      نوع الملف
      البحث في النص
      اكتمل
      المجلد
      HH:MM
      الملفات المخفية
      المحارف المخفية أو المتشابهة مميَّزة بعلامة
      المنزل
      الصبغة
      بخطوات من %s
      معلومات
      الرقم
      الأرقام
      العناصر: %s
      التعديل
      الاسم
      اسم المجلد الجديد
      مجلد جديد
      التالي
      الشهر التالي
      السنة التالية
      لا
      لا نتائج
      لا توجد إشعارات
      ليس بعد %s
      ليس قبل %s
      غير معروض: %s
      لا شيء لعرضه هنا
      إشعار
      الإشعارات
      موافق
      العتامة
      فتح
      المخرجات
      لوحة الألوان
      كلمة المرور
      المسار
      الإذن مطلوب
      الأماكن
      اضغط Delete لإزالة عنصر
      اضغط أي مفتاح لإيقاف العد التنازلي
      الشهر السابق
      السنة السابقة
      التقدم
      سؤال
      جارٍ القراءة…
      سبب «%s»
      الأخيرة
      تذكّر هذه الإجابة
      تذكّر هذه الإجابة لمدة %s
      أُزيل «%s»
      أعد الإدخال
      أعد كلمة المرور
      استبدال
      بطلب من %s
      تشغيل
      هل تريد تشغيل هذا الأمر؟
      حفظ
      حفظ باسم
      الدرجة
      إظهار مجددًا
      إظهار كلمة المرور
      الحجم
      ربما ذهبت بعض المفاتيح إلى نافذة أخرى
      جزء من هذا ليس ملف فروق صالحًا
      الخطوة %s من %s
      أُوقف بإشارة
      توقفت القراءة. العناصر: %s
      متوقف: يحتاج إلى الطرفية
      هذا الزر معطّل
      قد يعني ذلك أمرين. أدخل %s أو %s
      عدد الأرقام كبير جدًا
      الصيغة غير صحيحة
      النص طويل جدًا
      فشل التحقق: %s
      استغرق التحقق وقتًا طويلًا
      يجب أن يكون اللون معتمًا
      الترميز %s لا يحتوي على «%s»
      لم تُقبل المدخلات
      كلمتا المرور مختلفتان
      الإدخالان غير متطابقين
      هذا الحقل مطلوب
      هذا xalert، يعمل بدلًا من %s.
      انتظر لحظة ثم اضغط مرة أخرى
      مبكر جدًا. يمكنك الضغط مجددًا الآن
      هل تثق بهذا المضيف؟
      اكتب اسمًا للتصفية أو مسارًا
      اكتب رقمًا من 1 إلى %s
      اكتب عنصرًا لإضافته، أو -1 لإزالة الأول، أو لا شيء للمتابعة
      اكتبها مرة أخرى
      اكتب نصًا لتصفية القائمة
      اكتب للتصفية
      اكتب y (نعم) أو n (لا)
      اكتب «%s» للتأكيد
      عاجل
      استخدم «%s»
      المستخدم
      اسم المستخدم
      في انتظار إجابتك
      تحذير
      جارٍ العمل…
      YYYY-MM-DD
      نعم
      أسود
      أزرق
      إلغاء
      إكمال
      تأكيد
      %s داكن
      محذوف
      تم
      فشل
      الاسم موجود مسبقًا
      الاسم طويل جدًا
      طي
      مجلد
      أخضر
      رمادي
      مساره ليس نصًا صالحًا
      %s فاتح
      تنقّل
      ملف جديد
      التالي
      لم تتبق مساحة
      لا يوجد ملف أو مجلد بهذا الاسم
      ليس مجلدًا
      العملية غير مسموح بها
      برتقالي
      الإذن مرفوض
      وردي
      بنفسجي
      نظام الملفات للقراءة فقط
      أحمر
      قيد التنفيذ
      التشبع %s، السطوع %s
      تمرير
      تحديد
      تم التخطي
      فيروزي
      في الانتظار
      أبيض
      أصفر
      yes أو no
      الملف «%s» موجود. هل تريد استبداله؟
      لا يوجد «%s»
      «%s» بعد %s
      هدف الرابط «%s» غير موجود
      العنصر «%s» ليس مجلدًا
      «%s» متاح الآن
      الحقل «%s» مطلوب
      «%s» يتطلب «%s»
      """
    case "de":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s Tag|%s Tagen
      %s Datei|%s Dateien
      %s h
      %s Stunde|%s Stunden
      noch %s
      %s Zeile nicht im Bild|%s Zeilen nicht im Bild
      %s min
      %s Minute|%s Minuten
      %s weitere
      %s von %s
      %s nicht im Bild
      %s s
      %s Sekunde|%s Sekunden
      %s ausgewählt|%s ausgewählt
      %s, aufsteigend sortiert
      %s, absteigend sortiert
      %s,%s
      Aktion erforderlich
      Aktiv
      Hinzufügen
      „%s“ hinzugefügt
      Ein anderes Programm belegt die Tastatur
      Antwort bis %s
      Mindestens %s
      Höchstens %s
      Legitimierung erforderlich
      Verfügbar in %s
      B kB MB GB TB PB EB
      Zurück
      Durchsuchen
      Abbrechen
      „%s“ lässt sich nicht erstellen: %s
      „%s“ ist nicht lesbar: %s
      „%s“ ist nicht verwendbar: Der Pfad enthält einen Zeilenumbruch
      „%s“ ist nicht verwendbar: Der Pfad enthält das Trennzeichen „%s“
      Die Feststelltaste ist aktiv
      Änderungen
      Wird geprüft …
      Auswählen
      Farbe auswählen
      Datum auswählen
      Eine Datei auswählen
      Ordner auswählen
      Wert wählen
      Aktion auswählen
      Symbol wählen
      Einen Eintrag auswählen
      Aus der Liste wählen
      Verlauf leeren
      Schließen
      Schließt in %s
      Rechner
      Fortfahren
      Countdown angehalten
      Erstellen
      Ablehnen
      Details
      Verwerfen
      Nicht mehr fragen
      Nicht mehr anzeigen
      Mit einer Zeile beenden, die nur einen Punkt enthält
      Beendet
      Eine Farbe eingeben, etwa %s
      Ein Datum eingeben, etwa %s
      Einen Namen eingeben
      Eine Zahl eingeben
      Eine Uhrzeit eingeben, etwa %s
      Text eingeben
      Passwort eingeben
      Fehler
      Genauer Text
      Fehlgeschlagen
      Fehlgeschlagen mit Status %s
      Dateityp
      Im Text suchen
      Fertig
      Ordner
      HH:MM
      Verborgene Dateien
      Versteckte oder verwechselbare Zeichen sind markiert
      Persönlich
      Farbton
      In Schritten von %s
      Information
      Nummer
      Nummern
      Einträge: %s
      Geändert
      Name
      Name des neuen Ordners
      Neuer Ordner
      Weiter
      Nächster Monat
      Nächstes Jahr
      Nein
      Keine Treffer
      Keine Benachrichtigungen
      Nicht nach dem %s
      Nicht vor dem %s
      Nicht angezeigt: %s
      Hier gibt es nichts anzuzeigen
      Benachrichtigung
      Benachrichtigungen
      OK
      Deckkraft
      Öffnen
      Ausgabe
      Palette
      Passwort
      Pfad
      Erlaubnis erforderlich
      Orte
      Entf entfernt einen Eintrag
      Eine beliebige Taste hält den Countdown an
      Voriger Monat
      Voriges Jahr
      Fortschritt
      Frage
      Wird gelesen …
      Grund für „%s“
      Zuletzt verwendet
      Diese Antwort merken
      Diese Antwort für %s merken
      „%s“ entfernt
      Wiederholen
      Passwort wiederholen
      Ersetzen
      Angefordert von %s
      Ausführen
      Diesen Befehl ausführen?
      Speichern
      Speichern unter
      Schattierung
      Erneut anzeigen
      Passwort anzeigen
      Größe
      Manche Tasten gingen vielleicht an ein anderes Fenster
      Ein Teil davon ist kein gültiger Diff
      Schritt %s von %s
      Durch ein Signal angehalten
      Lesen abgebrochen. Einträge: %s
      Angehalten: benötigt das Terminal
      Diese Schaltfläche ist deaktiviert
      Das ist zweideutig. Geben Sie %s oder %s ein
      Das sind zu viele Ziffern
      Das hat nicht die erwartete Form
      Der Text ist zu lang
      Die Prüfung schlug fehl: %s
      Die Prüfung dauerte zu lange
      Die Farbe muss deckend sein
      Die Kodierung %s kennt kein „%s“
      Die Eingaben wurden abgelehnt
      Die Passwörter sind verschieden
      Die beiden Eingaben stimmen nicht überein
      Dieses Feld ist erforderlich
      Dies ist xalert anstelle von %s.
      Zu früh. Kurz warten, dann erneut drücken
      Zu früh. Jetzt erneut drücken
      Diesem Rechner vertrauen?
      Name zum Filtern oder Pfad eingeben
      Geben Sie eine Zahl von 1 bis %s ein
      Neuen Eintrag eingeben, -1 entfernt den ersten, eine leere Zeile fährt fort
      Noch einmal eingeben
      Text eingeben, um die Liste zu filtern
      Zum Filtern tippen
      Geben Sie y (ja) oder n (nein) ein
      Zum Bestätigen „%s“ eingeben
      Dringend
      „%s“ verwenden
      Benutzer
      Benutzername
      Wartet auf Ihre Antwort
      Warnung
      In Arbeit…
      JJJJ-MM-TT
      Ja
      Schwarz
      Blau
      abbrechen
      ergänzen
      bestätigen
      %s, dunkel
      gelöscht
      fertig
      fehlgeschlagen
      Name schon vergeben
      Name zu lang
      einklappen
      Ordner
      Grün
      Grau
      der Pfad ist kein gültiger Text
      %s, hell
      bewegen
      neue Datei
      weiter
      kein Speicherplatz mehr frei
      Datei oder Ordner nicht gefunden
      kein Ordner
      Vorgang nicht erlaubt
      Orange
      keine Berechtigung
      Rosa
      Violett
      Dateisystem ist schreibgeschützt
      Rot
      läuft
      Sättigung %s, Helligkeit %s
      blättern
      auswählen
      übersprungen
      Türkis
      wartet
      Weiß
      Gelb
      yes oder no
      „%s“ existiert bereits. Ersetzen?
      „%s“ existiert nicht
      „%s“ in %s
      Das Ziel der Verknüpfung „%s“ existiert nicht
      „%s“ ist kein Ordner
      „%s“ ist jetzt verfügbar
      „%s“ ist erforderlich
      „%s“ benötigt „%s“
      """
    case "es":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s día|%s días
      %s archivo|%s archivos
      %s h
      %s hora|%s horas
      quedan %s
      %s línea fuera de la vista|%s líneas fuera de la vista
      %s min
      %s minuto|%s minutos
      %s más
      %s de %s
      %s fuera de la vista
      %s s
      %s segundo|%s segundos
      %s seleccionado|%s seleccionados
      %s, orden ascendente
      %s, orden descendente
      %s,%s
      Se requiere una acción
      Activa
      Añadir
      Se añadió «%s»
      Otro programa retiene el teclado
      Límite para responder: %s
      Como mínimo %s
      Como máximo %s
      Se requiere autenticación
      Disponible en %s
      B kB MB GB TB PB EB
      Atrás
      Examinar
      Cancelar
      No se puede crear «%s»: %s
      No se puede leer «%s»: %s
      No se puede usar «%s»: su ruta tiene un salto de línea
      No se puede usar «%s»: su ruta tiene «%s», que separa las rutas
      Bloq Mayús está activado
      Cambios
      Comprobando…
      Elegir
      Elija un color
      Elija una fecha
      Elija un archivo
      Elegir una carpeta
      Elija un valor
      Elija una acción
      Elija un icono
      Elija un elemento
      Elija de la lista
      Borrar el historial
      Cerrar
      Se cierra en %s
      Equipo
      Continuar
      Cuenta atrás detenida
      Crear
      Denegar
      Detalles
      Descartar
      No volver a preguntar
      No volver a mostrar
      Termine con una línea que solo tenga un punto
      Ha terminado
      Escriba un color, como %s
      Escriba una fecha, como %s
      Escriba un nombre
      Escriba un número
      Introduzca una hora, como %s
      Escriba un texto
      Escriba su contraseña
      Error
      Texto exacto
      Error
      Falló con el estado %s
      Tipo de archivo
      Buscar en el texto
      Terminado
      Carpeta
      HH:MM
      Archivos ocultos
      Los caracteres ocultos o confundibles están marcados
      Inicio
      Tono
      En pasos de %s
      Información
      Número
      Números
      Elementos: %s
      Modificado
      Nombre
      Nombre de la carpeta nueva
      Carpeta nueva
      Siguiente
      Mes siguiente
      Año siguiente
      No
      Sin resultados
      No hay notificaciones
      No después del %s
      No antes del %s
      Sin mostrar: %s
      No hay nada que mostrar
      Notificación
      Notificaciones
      Aceptar
      Opacidad
      Abrir
      Salida
      Paleta
      Contraseña
      Ruta
      Se requiere permiso
      Lugares
      Pulse Supr para quitar un elemento
      Pulse cualquier tecla para detener la cuenta atrás
      Mes anterior
      Año anterior
      Progreso
      Pregunta
      Leyendo…
      Motivo para «%s»
      Recientes
      Recordar esta respuesta
      Recordar esta respuesta durante %s
      Se quitó «%s»
      Repetir
      Repita la contraseña
      Reemplazar
      Solicitado por %s
      Ejecutar
      ¿Ejecutar esta orden?
      Guardar
      Guardar como
      Matiz
      Mostrar de nuevo
      Mostrar la contraseña
      Tamaño
      Puede que algunas teclas hayan ido a otra ventana
      Una parte no es un diff válido
      Paso %s de %s
      Detenido por una señal
      Lectura detenida. Elementos: %s
      Detenido: necesita la terminal
      Ese botón está desactivado
      Eso puede significar dos cosas. Escriba %s o %s
      Tiene demasiados dígitos
      El formato no es el esperado
      El texto es demasiado largo
      La comprobación falló: %s
      La comprobación tardó demasiado
      El color debe ser opaco
      La codificación %s no tiene «%s»
      Los datos no se aceptaron
      Las contraseñas no coinciden
      Las dos entradas no coinciden
      Este campo es obligatorio
      Esto es xalert, en lugar de %s.
      Muy pronto. Espere y vuelva a pulsar
      Demasiado pronto. Ya puede volver a pulsar
      ¿Confiar en este equipo?
      Escriba un nombre para filtrar, o una ruta
      Escriba un número del 1 al %s
      Escriba un elemento para añadirlo, -1 para quitar el primero o nada para continuar
      Escríbala otra vez
      Escriba texto para filtrar la lista
      Escriba para filtrar
      Escriba y (sí) o n (no)
      Escriba «%s» para confirmar
      Urgente
      Usar «%s»
      Usuario
      Nombre de usuario
      Esperando su respuesta
      Advertencia
      Trabajando…
      AAAA-MM-DD
      Sí
      negro
      azul
      cancelar
      completar
      confirmar
      %s oscuro
      eliminado
      hecho
      fallido
      el nombre ya existe
      nombre demasiado largo
      plegar
      carpeta
      verde
      gris
      su ruta no es un texto válido
      %s claro
      mover
      archivo nuevo
      siguiente
      no queda espacio
      no existe el archivo o la carpeta
      no es una carpeta
      operación no permitida
      naranja
      permiso denegado
      rosa
      morado
      sistema de archivos de solo lectura
      rojo
      en curso
      saturación %s, brillo %s
      desplazar
      seleccionar
      omitido
      turquesa
      en espera
      blanco
      amarillo
      yes o no
      «%s» ya existe. ¿Reemplazarlo?
      «%s» no existe
      «%s» en %s
      El destino del enlace «%s» no existe
      «%s» no es una carpeta
      «%s» ya está disponible
      «%s» es obligatorio
      «%s» necesita «%s»
      """
    case "fr":
      """
      00111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s j
      %s jour|%s jours
      %s fichier|%s fichiers
      %s h
      %s heure|%s heures
      encore %s
      %s ligne hors de vue|%s lignes hors de vue
      %s min
      %s minute|%s minutes
      %s de plus
      %s sur %s
      %s hors de vue
      %s s
      %s seconde|%s secondes
      %s sélectionné|%s sélectionnés
      %s, tri croissant
      %s, tri décroissant
      %s,%s
      Action requise
      Active
      Ajouter
      « %s » ajouté
      Un autre programme retient le clavier
      Répondre avant %s
      Au moins %s
      Au plus %s
      Authentification requise
      Disponible dans %s
      o ko Mo Go To Po Eo
      Précédent
      Parcourir
      Annuler
      Impossible de créer « %s » : %s
      Impossible de lire « %s » : %s
      Impossible d’utiliser «\u{A0}%s\u{A0}»\u{A0}: son chemin contient un saut de ligne
      Impossible d’utiliser «\u{A0}%s\u{A0}»\u{A0}: son chemin contient «\u{A0}%s\u{A0}», qui sépare les chemins
      Verr. Maj est activé
      Modifications
      Vérification…
      Choisir
      Choisissez une couleur
      Choisissez une date
      Choisissez un fichier
      Choisir un dossier
      Choisissez une valeur
      Choisissez une action
      Choisissez une icône
      Choisissez un élément
      Choisissez dans la liste
      Effacer l’historique
      Fermer
      Fermeture dans %s
      Ordinateur
      Continuer
      Compte à rebours arrêté
      Créer
      Refuser
      Détails
      Ignorer
      Ne plus demander
      Ne plus afficher
      Terminez par une ligne ne contenant qu’un point
      Exécution terminée
      Saisissez une couleur, par exemple %s
      Saisissez une date, par exemple %s
      Saisissez un nom
      Saisissez un nombre
      Saisissez une heure, comme %s
      Saisissez un texte
      Saisissez votre mot de passe
      Erreur
      Texte exact
      Échec
      Échec avec le code %s
      Type de fichier
      Rechercher dans le texte
      Terminé
      Dossier
      HH:MM
      Fichiers cachés
      Les caractères cachés ou trompeurs sont signalés
      Dossier personnel
      Teinte
      Par pas de %s
      Information
      Numéro
      Numéros
      Éléments : %s
      Modifié
      Nom
      Nom du nouveau dossier
      Nouveau dossier
      Suivant
      Mois suivant
      Année suivante
      Non
      Aucun résultat
      Aucune notification
      Pas après le %s
      Pas avant le %s
      Non affichés : %s
      Rien à afficher ici
      Notification
      Notifications
      OK
      Opacité
      Ouvrir
      Sortie
      Palette
      Mot de passe
      Chemin
      Autorisation requise
      Emplacements
      Appuyez sur Suppr pour retirer un élément
      Appuyez sur une touche pour arrêter le compte à rebours
      Mois précédent
      Année précédente
      Progression
      Question
      Lecture…
      Motif pour « %s »
      Récents
      Mémoriser cette réponse
      Mémoriser cette réponse pendant %s
      « %s » retiré
      Répéter
      Répétez le mot de passe
      Remplacer
      Demandé par %s
      Exécuter
      Exécuter cette commande ?
      Enregistrer
      Enregistrer sous
      Nuance
      Réafficher
      Afficher le mot de passe
      Taille
      Des touches ont pu aller à une autre fenêtre
      Une partie n’est pas un diff valide
      Étape %s sur %s
      Arrêté par un signal
      Lecture arrêtée. Éléments : %s
      Arrêté : le terminal est nécessaire
      Ce bouton est désactivé
      Cette saisie est ambiguë. Saisissez %s ou %s
      Il y a trop de chiffres
      Le format est incorrect
      Ce texte est trop long
      La vérification a échoué : %s
      La vérification a été trop longue
      La couleur doit être opaque
      L’encodage %s n’a pas de «\u{A0}%s\u{A0}»
      La saisie a été refusée
      Les mots de passe diffèrent
      Les deux saisies ne correspondent pas
      Ce champ est obligatoire
      Ceci est xalert, qui remplace %s.
      Trop tôt. Patientez, puis appuyez de nouveau
      Trop tôt. Vous pouvez réappuyer
      Faire confiance à cet hôte ?
      Tapez un nom pour filtrer, ou un chemin
      Saisissez un nombre de 1 à %s
      Saisissez un élément à ajouter, -1 pour retirer le premier, ou rien pour continuer
      Saisissez-la une seconde fois
      Saisissez du texte pour filtrer la liste
      Tapez pour filtrer
      Saisissez y (oui) ou n (non)
      Tapez « %s » pour confirmer
      Urgent
      Utiliser « %s »
      Utilisateur
      Nom d’utilisateur
      En attente de votre réponse
      Avertissement
      Travail en cours…
      AAAA-MM-JJ
      Oui
      noir
      bleu
      annuler
      compléter
      valider
      %s foncé
      supprimé
      terminé
      échec
      ce nom existe déjà
      nom trop long
      replier
      dossier
      vert
      gris
      son chemin n’est pas un texte valide
      %s clair
      déplacer
      nouveau fichier
      suivant
      plus d’espace disponible
      fichier ou dossier introuvable
      ce n’est pas un dossier
      opération non permise
      orange
      permission refusée
      rose
      violet
      système de fichiers en lecture seule
      rouge
      en cours
      saturation %s, luminosité %s
      défiler
      sélectionner
      ignoré
      turquoise
      en attente
      blanc
      jaune
      yes ou no
      « %s » existe déjà. Le remplacer ?
      « %s » n’existe pas
      « %s » dans %s
      La cible du lien « %s » n’existe pas
      « %s » n’est pas un dossier
      « %s » est maintenant disponible
      « %s » est obligatoire
      « %s » nécessite « %s »
      """
    case "he":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s ימ׳
      יום אחד|%s ימים
      %s קובץ|%s קבצים
      %s שע׳
      שעה אחת|%s שעות
      נותרו %s
      %s שורה מחוץ לתצוגה|%s שורות מחוץ לתצוגה
      %s דק׳
      דקה אחת|%s דקות
      עוד %s
      %s מתוך %s
      %s מחוץ לתצוגה
      %s שנ׳
      שנייה אחת|%s שניות
      נבחר %s|נבחרו %s
      %s, בסדר עולה
      %s, בסדר יורד
      %s.%s
      נדרשת פעולה
      פעילה
      הוספה
      „%s” נוסף
      תוכנית אחרת תופסת את המקלדת
      יש לענות עד %s
      לפחות %s
      לכל היותר %s
      נדרש אימות
      זמין בעוד %s
      B kB MB GB TB PB EB
      הקודם
      עיון
      ביטול
      לא ניתן ליצור את „%s”: %s
      לא ניתן לקרוא את „%s”: %s
      לא ניתן להשתמש ב־„%s”: בנתיב יש מעבר שורה
      לא ניתן להשתמש ב־„%s”: בנתיב יש „%s”, שמפריד בין הנתיבים
      מקש Caps Lock פעיל
      שינויים
      בבדיקה…
      בחירה
      בחירת צבע
      בחירת תאריך
      יש לבחור קובץ
      בחירת תיקייה
      נא לבחור ערך
      בחירת פעולה
      נא לבחור סמל
      יש לבחור פריט
      נא לבחור מהרשימה
      ניקוי ההיסטוריה
      סגירה
      נסגר בעוד %s
      מחשב
      המשך
      הספירה לאחור נעצרה
      יצירה
      דחייה
      פרטים
      התעלמות
      לא לשאול שוב
      לא להציג שוב
      יש לסיים בשורה שבה נקודה בלבד
      הגיע לסופו
      יש להזין צבע, למשל \u{200E}%s
      יש להזין תאריך, למשל %s
      יש להזין שם
      יש להזין מספר
      יש להזין שעה, למשל %s
      נא להזין טקסט
      נא להזין סיסמה
      שגיאה
      טקסט מדויק
      נכשל
      נכשל עם קוד %s
      סוג קובץ
      חיפוש בטקסט
      הסתיים
      תיקייה
      HH:MM
      קבצים מוסתרים
      תווים נסתרים או מטעים מסומנים
      בית
      גוון
      בקפיצות של %s
      מידע
      מספר
      מספרים
      פריטים: %s
      שונה
      שם
      שם התיקייה החדשה
      תיקייה חדשה
      הבא
      החודש הבא
      השנה הבאה
      לא
      אין תוצאות
      אין התראות
      לא אחרי %s
      לא לפני %s
      לא מוצגים: %s
      אין מה להציג כאן
      התראה
      התראות
      אישור
      אטימות
      פתיחה
      פלט
      לוח צבעים
      סיסמה
      נתיב
      נדרשת הרשאה
      מקומות
      לחיצה על Delete מסירה פריט
      יש להקיש על מקש כלשהו כדי לעצור את הספירה לאחור
      החודש הקודם
      השנה הקודמת
      התקדמות
      שאלה
      בקריאה…
      הסיבה ל„%s”
      אחרונים
      לזכור את התשובה הזאת
      לזכור את התשובה הזאת למשך %s
      „%s” הוסר
      שוב
      חזרה על הסיסמה
      החלפה
      לבקשת %s
      הרצה
      להריץ את הפקודה הזאת?
      שמירה
      שמירה בשם
      גוון משנה
      הצגה מחדש
      הצגת הסיסמה
      גודל
      ייתכן שחלק מההקשות הגיעו לחלון אחר
      חלק מזה אינו קובץ הבדלים תקין
      שלב %s מתוך %s
      נעצר על ידי אות
      הקריאה הופסקה. פריטים: %s
      נעצר: נדרש מסוף
      הכפתור הזה מושבת
      יש לכך שתי משמעויות. יש להזין %s או %s
      יש יותר מדי ספרות
      התבנית אינה תקינה
      הטקסט ארוך מדי
      הבדיקה נכשלה: %s
      הבדיקה ארכה זמן רב מדי
      הצבע חייב להיות אטום
      בקידוד %s אין „%s”
      הנתונים לא התקבלו
      הסיסמאות שונות
      שתי ההקלדות אינן זהות
      זהו שדה חובה
      זהו xalert, שפועל במקום %s.
      מוקדם מדי. יש להמתין רגע וללחוץ שוב
      מוקדם מדי. אפשר ללחוץ שוב עכשיו
      לסמוך על המארח הזה?
      יש להקליד שם לסינון או נתיב
      יש להקליד מספר מ־1 עד %s
      יש להקליד פריט להוספה, -1 להסרת הראשון, או שורה ריקה להמשך
      יש להקליד פעם נוספת
      יש להקליד טקסט כדי לסנן את הרשימה
      יש להקליד כדי לסנן
      יש להקליד y (כן) או n (לא)
      יש להקליד „%s” לאישור
      דחוף
      שימוש ב„%s”
      משתמש
      שם משתמש
      בהמתנה לתשובתך
      אזהרה
      בעבודה…
      YYYY-MM-DD
      כן
      שחור
      כחול
      ביטול
      השלמה
      אישור
      %s כהה
      נמחק
      הושלם
      נכשל
      השם כבר קיים
      השם ארוך מדי
      כיווץ
      תיקייה
      ירוק
      אפור
      הנתיב שלו אינו טקסט תקין
      %s בהיר
      מעבר
      קובץ חדש
      הבא
      לא נותר מקום פנוי
      אין קובץ או תיקייה בשם זה
      זו אינה תיקייה
      הפעולה אינה מותרת
      כתום
      אין הרשאה
      ורוד
      סגול
      מערכת הקבצים לקריאה בלבד
      אדום
      בביצוע
      רוויה %s, בהירות %s
      גלילה
      בחירה
      דולג
      טורקיז
      בהמתנה
      לבן
      צהוב
      yes או no
      הקובץ „%s” כבר קיים. להחליף אותו?
      הפריט „%s” אינו קיים
      „%s” בעוד %s
      יעד הקישור „%s” אינו קיים
      הפריט „%s” אינו תיקייה
      „%s” זמין כעת
      השדה „%s” נדרש
      „%s” דורש „%s”
      """
    case "it":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s g
      %s giorno|%s giorni
      %s file|%s file
      %s h
      %s ora|%s ore
      ancora %s
      %s riga non visibile|%s righe non visibili
      %s min
      %s minuto|%s minuti
      ancora %s
      %s di %s
      %s non visibile
      %s s
      %s secondo|%s secondi
      %s selezionato|%s selezionati
      %s, ordine crescente
      %s, ordine decrescente
      %s,%s
      Azione richiesta
      Attiva
      Aggiungi
      «%s» aggiunto
      Un altro programma trattiene la tastiera
      Scadenza: %s
      Almeno %s
      Al massimo %s
      Autenticazione richiesta
      Disponibile tra %s
      B kB MB GB TB PB EB
      Indietro
      Sfoglia
      Annulla
      Impossibile creare «%s»: %s
      Impossibile leggere «%s»: %s
      Impossibile usare «%s»: il percorso contiene un a capo
      Impossibile usare «%s»: il percorso contiene «%s», che separa i percorsi
      Bloc Maiusc è attivo
      Modifiche
      Verifica…
      Scegli
      Scegli un colore
      Scegli una data
      Scegli un file
      Scegli una cartella
      Scegli un valore
      Scegli un’azione
      Scegli un’icona
      Scegli un elemento
      Scegli dall’elenco
      Cancella cronologia
      Chiudi
      Si chiude tra %s
      Computer
      Continua
      Conto alla rovescia fermato
      Crea
      Nega
      Dettagli
      Ignora
      Non chiedere più
      Non mostrare più
      Termina con una riga che contiene solo un punto
      Terminato
      Inserisci un colore, ad esempio %s
      Inserisci una data, ad esempio %s
      Inserisci un nome
      Inserisci un numero
      Inserire un orario, come %s
      Inserisci un testo
      Inserisci la password
      Errore
      Testo esatto
      Non riuscito
      Non riuscito, stato %s
      Tipo di file
      Cerca nel testo
      Completato
      Cartella
      HH:MM
      File nascosti
      I caratteri nascosti o ingannevoli sono evidenziati
      Home
      Tonalità
      A passi di %s
      Informazione
      Numero
      Numeri
      Elementi: %s
      Modificato
      Nome
      Nome della nuova cartella
      Nuova cartella
      Avanti
      Mese successivo
      Anno successivo
      No
      Nessun risultato
      Nessuna notifica
      Non dopo il %s
      Non prima del %s
      Non mostrati: %s
      Niente da mostrare
      Notifica
      Notifiche
      OK
      Opacità
      Apri
      Output
      Tavolozza
      Password
      Percorso
      Autorizzazione richiesta
      Risorse
      Premere Canc per rimuovere un elemento
      Premi un tasto per fermare il conto alla rovescia
      Mese precedente
      Anno precedente
      Avanzamento
      Domanda
      Lettura…
      Motivo per «%s»
      Recenti
      Ricorda questa risposta
      Ricorda questa risposta per %s
      «%s» rimosso
      Ripeti
      Ripeti la password
      Sostituisci
      Richiesto da %s
      Esegui
      Eseguire questo comando?
      Salva
      Salva con nome
      Sfumatura
      Mostra di nuovo
      Mostra la password
      Dimensione
      Alcuni tasti potrebbero essere finiti in un’altra finestra
      Una parte non è un diff valido
      Passo %s di %s
      Fermato da un segnale
      Lettura interrotta. Elementi: %s
      Fermato: serve il terminale
      Quel pulsante è disattivato
      Può avere due significati. Inserisci %s o %s
      Ci sono troppe cifre
      Il formato non è quello previsto
      Il testo è troppo lungo
      Verifica non riuscita: %s
      La verifica è durata troppo
      Il colore deve essere opaco
      La codifica %s non contiene «%s»
      I dati non sono stati accettati
      Le password non coincidono
      Le due voci non corrispondono
      Questo campo è obbligatorio
      Questo è xalert, al posto di %s.
      Troppo presto. Attendi e premi di nuovo
      Troppo presto. Ora puoi premere di nuovo
      Considerare attendibile questo host?
      Digita un nome per filtrare, o un percorso
      Digita un numero da 1 a %s
      Digitare un elemento da aggiungere, -1 per rimuovere il primo o niente per continuare
      Digitala di nuovo
      Digita del testo per filtrare l’elenco
      Digita per filtrare
      Digita y (sì) o n (no)
      Digita «%s» per confermare
      Urgente
      Usa «%s»
      Utente
      Nome utente
      In attesa della risposta
      Avviso
      Operazione in corso…
      AAAA-MM-GG
      Sì
      nero
      blu
      annulla
      completa
      conferma
      %s scuro
      eliminato
      fatto
      non riuscito
      il nome esiste già
      nome troppo lungo
      comprimi
      cartella
      verde
      grigio
      il percorso non è un testo valido
      %s chiaro
      sposta
      nuovo file
      successivo
      spazio esaurito
      file o cartella inesistente
      non è una cartella
      operazione non permessa
      arancione
      permesso negato
      rosa
      viola
      file system in sola lettura
      rosso
      in corso
      saturazione %s, luminosità %s
      scorri
      seleziona
      saltato
      turchese
      in attesa
      bianco
      giallo
      yes o no
      «%s» esiste già. Sostituirlo?
      «%s» non esiste
      «%s» tra %s
      La destinazione del collegamento «%s» non esiste
      «%s» non è una cartella
      «%s» è ora disponibile
      «%s» è obbligatorio
      «%s» richiede «%s»
      """
    case "ja":
      """
      00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
      %s日
      %s 日
      %s 個のファイル
      %s時間
      %s 時間
      残り%s
      %s 行が表示範囲外
      %s分
      %s 分
      ほか %s 件
      %s / %s
      %s が表示範囲外
      %s秒
      %s 秒
      %s 件選択中
      %s、昇順
      %s、降順
      %s.%s
      操作が必要です
      表示中
      追加
      「%s」を追加しました
      別のプログラムがキーボードを占有しています
      回答期限: %s
      %s 以上
      %s 以下
      認証が必要です
      %s後に有効になります
      B kB MB GB TB PB EB
      戻る
      参照
      キャンセル
      「%s」を作成できません: %s
      「%s」を読み込めません: %s
      「%s」は使用できません: パスに改行があります
      「%s」は使用できません: パスに区切り文字「%s」があります
      Caps Lock がオンです
      変更内容
      確認中…
      選択
      色を選択
      日付を選択
      ファイルを選択してください
      フォルダーを選択
      値を選択
      操作を選択
      アイコンを選択
      項目を選択してください
      一覧から選択
      履歴を消去
      閉じる
      %s後に閉じます
      コンピューター
      続行
      カウントダウンを停止しました
      作成
      拒否
      詳細
      消去
      今後確認しない
      今後表示しない
      ピリオドだけの行で終了します
      終了
      色を入力してください（例: %s）
      日付を入力してください（例: %s）
      名前を入力してください
      数値を入力してください
      %s のように時刻を入力してください
      テキストを入力
      パスワードを入力
      エラー
      正確なテキスト
      失敗しました
      失敗 (ステータス %s)
      ファイルの種類
      テキスト内を検索
      完了
      フォルダー
      HH:MM
      隠しファイル
      不可視の文字や紛らわしい文字に印を付けています
      ホーム
      色相
      %s 刻み
      情報
      番号
      番号（複数可）
      項目数: %s
      更新日時
      名前
      新しいフォルダーの名前
      新しいフォルダー
      次へ
      次の月
      次の年
      いいえ
      一致する項目なし
      通知はありません
      %s 以前にしてください
      %s 以降にしてください
      ほか %s 件
      表示する項目はありません
      通知
      通知
      OK
      不透明度
      開く
      出力
      パレット
      パスワード
      パス
      許可が必要です
      場所
      Delete キーで項目を削除します
      いずれかのキーを押すとカウントダウンが止まります
      前の月
      前の年
      進行状況
      質問
      読み込み中…
      「%s」の理由
      最近使った項目
      この回答を記憶する
      この回答を %s 記憶する
      「%s」を削除しました
      再入力
      パスワードを再入力
      置き換える
      %s からの要求
      実行
      このコマンドを実行しますか？
      保存
      名前を付けて保存
      濃淡
      再表示
      パスワードを表示
      サイズ
      一部のキー入力が別のウィンドウに送られた可能性があります
      一部は有効な差分ではありません
      ステップ %s / %s
      シグナルにより停止しました
      読み込みを中止しました。項目数: %s
      停止しました: 端末が必要です
      そのボタンは無効です
      2通りに読めます。%s または %s と入力してください
      桁数が多すぎます
      形式が正しくありません
      テキストが長すぎます
      確認に失敗しました: %s
      確認がタイムアウトしました
      不透明な色にしてください
      文字コード %s には「%s」がありません
      入力は受け付けられませんでした
      パスワードが一致しません
      入力が一致しません
      この項目は必須です
      これは %s の代わりに動作する xalert です。
      少し待ってから、もう一度押してください
      早すぎました。もう一度押してください
      このホストを信頼しますか？
      絞り込む名前またはパスを入力
      1 から %s までの番号を入力してください
      追加する項目を入力します。-1 で最初の項目を削除、空行で次へ進みます
      もう一度入力してください
      文字を入力すると一覧を絞り込めます
      入力して絞り込み
      y または n を入力してください
      確認のため「%s」と入力してください
      緊急
      「%s」を使用
      ユーザー
      ユーザー名
      回答を待っています
      警告
      処理中…
      YYYY-MM-DD
      はい
      黒
      青
      キャンセル
      補完
      決定
      暗い%s
      削除
      完了
      失敗
      同じ名前がすでにあります
      名前が長すぎます
      折りたたむ
      フォルダー
      緑
      灰色
      パスが有効なテキストではありません
      明るい%s
      移動
      新規ファイル
      次へ
      空き容量がありません
      ファイルまたはフォルダーがありません
      フォルダーではありません
      許可されていない操作です
      オレンジ
      権限がありません
      ピンク
      紫
      読み取り専用のファイルシステムです
      赤
      実行中
      彩度 %s、明度 %s
      スクロール
      選択
      スキップ
      青緑
      待機中
      白
      黄色
      yes または no
      「%s」はすでに存在します。置き換えますか？
      「%s」は存在しません
      「%s」まで%s
      「%s」のリンク先は存在しません
      「%s」はフォルダーではありません
      「%s」が使えるようになりました
      「%s」は必須です
      「%s」には「%s」が必要です
      """
    case "ko":
      """
      00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
      %s일
      %s일
      파일 %s개
      %s시간
      %s시간
      %s 남음
      %s줄이 화면 밖에 있음
      %s분
      %s분
      %s개 더
      %s / %s
      %s 화면 밖에 있음
      %s초
      %s초
      %s개 선택됨
      %s, 오름차순
      %s, 내림차순
      %s.%s
      조치가 필요합니다
      활성
      추가
      “%s” 추가됨
      다른 프로그램이 키보드를 점유하고 있습니다
      응답 기한: %s
      %s 이상
      %s 이하
      인증이 필요합니다
      %s 후 사용 가능
      B kB MB GB TB PB EB
      뒤로
      찾아보기
      취소
      “%s”을(를) 만들 수 없습니다: %s
      “%s”을(를) 읽을 수 없습니다: %s
      “%s”을(를) 사용할 수 없습니다: 경로에 줄 바꿈이 있습니다
      “%s”을(를) 사용할 수 없습니다: 경로에 구분 문자 “%s”이(가) 있습니다
      Caps Lock이 켜져 있습니다
      변경 사항
      확인 중…
      선택
      색 선택
      날짜 선택
      파일을 선택하세요
      폴더 선택
      값 선택
      동작 선택
      아이콘 선택
      항목을 선택하세요
      목록에서 선택
      기록 지우기
      닫기
      %s 후 닫힘
      컴퓨터
      계속
      카운트다운이 멈췄습니다
      만들기
      거부
      자세히
      지우기
      다시 묻지 않기
      다시 표시하지 않기
      마침표만 있는 줄로 끝내세요
      종료됨
      색을 입력하세요(예: %s)
      날짜를 입력하세요(예: %s)
      이름을 입력하세요
      숫자를 입력하세요
      %s 형식으로 시간을 입력하세요
      텍스트 입력
      암호 입력
      오류
      정확한 텍스트
      실패
      실패 (상태 %s)
      파일 형식
      텍스트에서 찾기
      완료
      폴더
      HH:MM
      숨긴 파일
      숨은 문자나 혼동되는 문자를 표시했습니다
      홈
      색조
      %s 단위
      정보
      번호
      번호(여러 개 가능)
      항목 수: %s
      수정한 날짜
      이름
      새 폴더 이름
      새 폴더
      다음
      다음 달
      다음 해
      아니요
      일치하는 항목 없음
      알림 없음
      %s 이전이어야 합니다
      %s 이후여야 합니다
      외 %s개
      표시할 항목이 없습니다
      알림
      알림
      확인
      불투명도
      열기
      출력
      팔레트
      암호
      경로
      허가가 필요합니다
      위치
      항목을 제거하려면 Delete 키를 누르세요
      아무 키나 누르면 카운트다운이 멈춥니다
      이전 달
      이전 해
      진행 상황
      질문
      읽는 중…
      “%s” 사유
      최근
      이 답변 기억
      이 답변을 %s 동안 기억
      “%s” 제거됨
      다시 입력
      암호 다시 입력
      바꾸기
      %s의 요청
      실행
      이 명령을 실행할까요?
      저장
      다른 이름으로 저장
      음영
      다시 표시
      암호 표시
      크기
      일부 키 입력이 다른 창으로 전달되었을 수 있습니다
      일부는 올바른 diff가 아닙니다
      %s / %s 단계
      시그널로 중지됨
      읽기를 중단했습니다. 항목 수: %s
      중지됨: 터미널이 필요합니다
      이 버튼은 사용할 수 없습니다
      두 가지로 읽힐 수 있습니다. %s 또는 %s을(를) 입력하세요
      자릿수가 너무 많습니다
      형식이 올바르지 않습니다
      텍스트가 너무 깁니다
      확인 실패: %s
      확인 시간이 초과되었습니다
      불투명한 색이어야 합니다
      %s 인코딩에는 “%s” 문자가 없습니다
      입력이 거부되었습니다
      암호가 일치하지 않습니다
      두 입력이 일치하지 않습니다
      필수 항목입니다
      %s 대신 동작하는 xalert입니다.
      잠시 기다린 후 다시 누르세요
      너무 빨랐습니다. 이제 다시 누르세요
      이 호스트를 신뢰하시겠습니까?
      찾을 이름이나 경로 입력
      1부터 %s까지의 번호를 입력하세요
      추가할 항목을 입력하세요. -1은 첫 항목을 제거하고, 빈 줄은 다음으로 넘어갑니다
      한 번 더 입력하세요
      텍스트를 입력하면 목록이 필터링됩니다
      입력하여 필터링
      y 또는 n을 입력하세요
      확인하려면 “%s” 입력
      긴급
      “%s” 사용
      사용자
      사용자 이름
      응답을 기다리는 중
      경고
      작업 중…
      YYYY-MM-DD
      예
      검은색
      파란색
      취소
      자동 완성
      확인
      어두운 %s
      삭제됨
      완료
      실패
      같은 이름이 이미 있습니다
      이름이 너무 깁니다
      접기
      폴더
      초록색
      회색
      경로가 올바른 텍스트가 아닙니다
      밝은 %s
      이동
      새 파일
      다음
      남은 공간이 없습니다
      파일이나 폴더가 없습니다
      폴더가 아닙니다
      허용되지 않는 작업입니다
      주황색
      권한이 없습니다
      분홍색
      보라색
      읽기 전용 파일 시스템입니다
      빨간색
      실행 중
      채도 %s, 명도 %s
      스크롤
      선택
      건너뜀
      청록색
      대기 중
      흰색
      노란색
      yes 또는 no
      “%s”이(가) 이미 있습니다. 바꿀까요?
      “%s”이(가) 없습니다
      “%s”까지 %s
      “%s” 링크의 대상이 없습니다
      “%s”은(는) 폴더가 아닙니다
      이제 “%s” 사용 가능
      “%s” 항목은 필수입니다
      “%s”에는 “%s” 입력이 필요합니다
      """
    case "nl":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s dag|%s dagen
      %s bestand|%s bestanden
      %s u
      %s uur|%s uur
      nog %s
      %s regel buiten beeld|%s regels buiten beeld
      %s min
      %s minuut|%s minuten
      nog %s
      %s van %s
      %s buiten beeld
      %s s
      %s seconde|%s seconden
      %s geselecteerd|%s geselecteerd
      %s, oplopend gesorteerd
      %s, aflopend gesorteerd
      %s,%s
      Actie vereist
      Actief
      Toevoegen
      ‘%s’ toegevoegd
      Een ander programma houdt het toetsenbord vast
      Antwoord vóór %s
      Minstens %s
      Hoogstens %s
      Authenticatie vereist
      Beschikbaar over %s
      B kB MB GB TB PB EB
      Vorige
      Bladeren
      Annuleren
      Kan ‘%s’ niet aanmaken: %s
      Kan ‘%s’ niet lezen: %s
      Kan ‘%s’ niet gebruiken: het pad bevat een regeleinde
      Kan ‘%s’ niet gebruiken: het pad bevat ‘%s’, dat de paden scheidt
      Caps Lock staat aan
      Wijzigingen
      Controleren…
      Kiezen
      Kies een kleur
      Kies een datum
      Kies een bestand
      Een map kiezen
      Kies een waarde
      Kies een actie
      Kies een pictogram
      Kies een item
      Kies uit de lijst
      Geschiedenis wissen
      Sluiten
      Sluit over %s
      Computer
      Doorgaan
      Aftellen gestopt
      Aanmaken
      Weigeren
      Details
      Negeren
      Niet meer vragen
      Niet meer tonen
      Sluit af met een regel met alleen een punt
      Beëindigd
      Voer een kleur in, zoals %s
      Voer een datum in, zoals %s
      Voer een naam in
      Voer een getal in
      Voer een tijd in, zoals %s
      Voer tekst in
      Voer uw wachtwoord in
      Fout
      Exacte tekst
      Mislukt
      Mislukt met status %s
      Bestandstype
      Zoeken in de tekst
      Klaar
      Map
      UU:MM
      Verborgen bestanden
      Verborgen of misleidende tekens zijn gemarkeerd
      Thuismap
      Tint
      In stappen van %s
      Informatie
      Nummer
      Nummers
      Items: %s
      Gewijzigd
      Naam
      Naam van de nieuwe map
      Nieuwe map
      Volgende
      Volgende maand
      Volgend jaar
      Nee
      Geen resultaten
      Geen meldingen
      Niet na %s
      Niet vóór %s
      Niet getoond: %s
      Niets om te tonen
      Melding
      Meldingen
      OK
      Dekking
      Openen
      Uitvoer
      Palet
      Wachtwoord
      Pad
      Toestemming vereist
      Locaties
      Druk op Delete om een item te verwijderen
      Druk op een toets om het aftellen te stoppen
      Vorige maand
      Vorig jaar
      Voortgang
      Vraag
      Lezen…
      Reden voor ‘%s’
      Recent
      Dit antwoord onthouden
      Dit antwoord %s onthouden
      ‘%s’ verwijderd
      Herhalen
      Herhaal het wachtwoord
      Vervangen
      Aangevraagd door %s
      Uitvoeren
      Deze opdracht uitvoeren?
      Opslaan
      Opslaan als
      Schakering
      Opnieuw tonen
      Wachtwoord tonen
      Grootte
      Sommige toetsen gingen mogelijk naar een ander venster
      Een deel hiervan is geen geldige diff
      Stap %s van %s
      Gestopt door een signaal
      Lezen gestopt. Items: %s
      Gestopt: de terminal is nodig
      Die knop is uitgeschakeld
      Dat kan twee dingen betekenen. Voer %s of %s in
      Dat zijn te veel cijfers
      Dit heeft niet de verwachte vorm
      De tekst is te lang
      De controle is mislukt: %s
      De controle duurde te lang
      De kleur moet dekkend zijn
      De codering %s kent geen ‘%s’
      De invoer is geweigerd
      De wachtwoorden verschillen
      De twee invoeren komen niet overeen
      Dit veld is verplicht
      Dit is xalert, in plaats van %s.
      Te snel. Wacht even en druk opnieuw
      Te vroeg. Druk nu opnieuw
      Deze host vertrouwen?
      Typ een naam om te filteren, of een pad
      Typ een getal van 1 tot en met %s
      Typ een item om toe te voegen, -1 om het eerste te verwijderen, of niets om door te gaan
      Typ het nog een keer
      Typ tekst om de lijst te filteren
      Typ om te filteren
      Typ y (ja) of n (nee)
      Typ ‘%s’ om te bevestigen
      Dringend
      ‘%s’ gebruiken
      Gebruiker
      Gebruikersnaam
      Wacht op uw antwoord
      Waarschuwing
      Bezig…
      JJJJ-MM-DD
      Ja
      zwart
      blauw
      annuleren
      aanvullen
      bevestigen
      donker%s
      verwijderd
      klaar
      mislukt
      naam bestaat al
      naam is te lang
      invouwen
      map
      groen
      grijs
      het pad is geen geldige tekst
      licht%s
      verplaatsen
      nieuw bestand
      volgende
      geen ruimte meer vrij
      bestand of map bestaat niet
      geen map
      bewerking niet toegestaan
      oranje
      toegang geweigerd
      roze
      paars
      bestandssysteem is alleen-lezen
      rood
      bezig
      verzadiging %s, helderheid %s
      scrollen
      selecteren
      overgeslagen
      turkoois
      wacht
      wit
      geel
      yes of no
      ‘%s’ bestaat al. Vervangen?
      ‘%s’ bestaat niet
      ‘%s’ over %s
      Het doel van de koppeling ‘%s’ bestaat niet
      ‘%s’ is geen map
      ‘%s’ is nu beschikbaar
      ‘%s’ is verplicht
      ‘%s’ vereist ‘%s’
      """
    case "pl":
      """
      20111222222222222222221112222222111222222211122222221112222222111222222211122222221112222222111222222211122222222222222222111222222211122222221112222222111222222211122222221112222222111222222211122222
      %s d
      %s dzień|%s dni|%s dni
      %s plik|%s pliki|%s plików
      %s godz.
      %s godzinę|%s godziny|%s godzin
      jeszcze %s
      %s wiersz poza widokiem|%s wiersze poza widokiem|%s wierszy poza widokiem
      %s min
      %s minutę|%s minuty|%s minut
      jeszcze %s
      %s z %s
      %s poza widokiem
      %s s
      %s sekundę|%s sekundy|%s sekund
      %s zaznaczony|%s zaznaczone|%s zaznaczonych
      %s, rosnąco
      %s, malejąco
      %s,%s
      Wymagane działanie
      Aktywne
      Dodaj
      Dodano „%s”
      Inny program przejął klawiaturę
      Odpowiedz do %s
      Co najmniej %s
      Najwyżej %s
      Wymagane uwierzytelnienie
      Dostępne za %s
      B kB MB GB TB PB EB
      Wstecz
      Przeglądaj
      Anuluj
      Nie można utworzyć „%s”: %s
      Nie można odczytać „%s”: %s
      Nie można użyć „%s”: ścieżka zawiera znak nowego wiersza
      Nie można użyć „%s”: ścieżka zawiera „%s”, czyli separator ścieżek
      Caps Lock jest włączony
      Zmiany
      Sprawdzanie…
      Wybierz
      Wybierz kolor
      Wybierz datę
      Wybierz plik
      Wybierz katalog
      Wybierz wartość
      Wybierz działanie
      Wybierz ikonę
      Wybierz element
      Wybierz z listy
      Wyczyść historię
      Zamknij
      Zamknięcie za %s
      Komputer
      Kontynuuj
      Odliczanie zatrzymane
      Utwórz
      Odmów
      Szczegóły
      Odrzuć
      Nie pytaj ponownie
      Nie pokazuj ponownie
      Zakończ wierszem zawierającym tylko kropkę
      Koniec
      Wpisz kolor, na przykład %s
      Wpisz datę, na przykład %s
      Wpisz nazwę
      Wpisz liczbę
      Wpisz godzinę, na przykład %s
      Wpisz tekst
      Wpisz hasło
      Błąd
      Dokładny tekst
      Niepowodzenie
      Błąd, kod %s
      Typ pliku
      Znajdź w tekście
      Ukończono
      Katalog
      GG:MM
      Ukryte pliki
      Ukryte lub łudząco podobne znaki są oznaczone
      Katalog domowy
      Barwa
      Z krokiem %s
      Informacja
      Numer
      Numery
      Pozycje: %s
      Zmieniono
      Nazwa
      Nazwa nowego katalogu
      Nowy katalog
      Dalej
      Następny miesiąc
      Następny rok
      Nie
      Brak wyników
      Brak powiadomień
      Nie później niż %s
      Nie wcześniej niż %s
      Nie pokazano: %s
      Nie ma nic do pokazania
      Powiadomienie
      Powiadomienia
      OK
      Krycie
      Otwórz
      Wyjście
      Paleta
      Hasło
      Ścieżka
      Wymagana zgoda
      Miejsca
      Naciśnij Delete, aby usunąć element
      Naciśnij dowolny klawisz, aby zatrzymać odliczanie
      Poprzedni miesiąc
      Poprzedni rok
      Postęp
      Pytanie
      Wczytywanie…
      Powód dla „%s”
      Ostatnie
      Zapamiętaj tę odpowiedź
      Zapamiętaj tę odpowiedź na %s
      Usunięto „%s”
      Powtórz
      Powtórz hasło
      Zastąp
      Na żądanie programu %s
      Uruchom
      Uruchomić to polecenie?
      Zapisz
      Zapisz jako
      Odcień
      Pokaż ponownie
      Pokaż hasło
      Rozmiar
      Część klawiszy mogła trafić do innego okna
      Część tekstu nie jest poprawnym plikiem różnic
      Krok %s z %s
      Zatrzymano sygnałem
      Przerwano odczyt. Pozycje: %s
      Zatrzymano: potrzebny jest terminal
      Ten przycisk jest wyłączony
      To może znaczyć dwie rzeczy. Wpisz %s lub %s
      Za dużo cyfr
      Nieprawidłowy format
      Tekst jest za długi
      Błąd sprawdzania: %s
      Sprawdzanie trwało za długo
      Kolor musi być nieprzezroczysty
      Kodowanie %s nie zawiera znaku „%s”
      Dane nie zostały przyjęte
      Hasła się różnią
      Wpisy nie są takie same
      To pole jest wymagane
      To jest xalert, zastępujący %s.
      Za wcześnie. Poczekaj i naciśnij ponownie
      Za wcześnie. Teraz naciśnij ponownie
      Zaufać temu hostowi?
      Wpisz nazwę, aby filtrować, lub ścieżkę
      Wpisz liczbę od 1 do %s
      Wpisz element do dodania, -1, aby usunąć pierwszy, lub nic, aby przejść dalej
      Wpisz jeszcze raz
      Wpisz tekst, aby filtrować listę
      Pisz, aby filtrować
      Wpisz y (tak) lub n (nie)
      Wpisz „%s”, aby potwierdzić
      Pilne
      Użyj „%s”
      Użytkownik
      Nazwa użytkownika
      Czeka na odpowiedź
      Ostrzeżenie
      Trwa praca…
      RRRR-MM-DD
      Tak
      czarny
      niebieski
      anuluj
      uzupełnij
      zatwierdź
      ciemny %s
      usunięty
      gotowe
      niepowodzenie
      ta nazwa już istnieje
      za długa nazwa
      zwiń
      katalog
      zielony
      szary
      ścieżka nie jest poprawnym tekstem
      jasny %s
      przesuń
      nowy plik
      dalej
      brak miejsca
      nie ma takiego pliku ani katalogu
      to nie jest katalog
      operacja niedozwolona
      pomarańczowy
      brak dostępu
      różowy
      fioletowy
      system plików tylko do odczytu
      czerwony
      w toku
      nasycenie %s, jasność %s
      przewiń
      zaznacz
      pominięto
      turkusowy
      oczekuje
      biały
      żółty
      yes lub no
      „%s” już istnieje. Zastąpić?
      „%s” nie istnieje
      „%s” za %s
      Cel dowiązania „%s” nie istnieje
      „%s” nie jest katalogiem
      „%s” jest już dostępne
      Pole „%s” jest wymagane
      „%s” wymaga pola „%s”
      """
    case "pt":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s dia|%s dias
      %s arquivo|%s arquivos
      %s h
      %s hora|%s horas
      faltam %s
      %s linha fora de vista|%s linhas fora de vista
      %s min
      %s minuto|%s minutos
      mais %s
      %s de %s
      %s fora de vista
      %s s
      %s segundo|%s segundos
      %s selecionado|%s selecionados
      %s, ordem crescente
      %s, ordem decrescente
      %s,%s
      Ação necessária
      Ativa
      Adicionar
      “%s” adicionado
      Outro programa está retendo o teclado
      Responda até %s
      No mínimo %s
      No máximo %s
      Autenticação necessária
      Disponível em %s
      B kB MB GB TB PB EB
      Voltar
      Procurar
      Cancelar
      Não foi possível criar “%s”: %s
      Não foi possível ler “%s”: %s
      Não é possível usar “%s”: o caminho tem uma quebra de linha
      Não é possível usar “%s”: o caminho tem “%s”, que separa os caminhos
      Caps Lock está ativado
      Alterações
      Verificando…
      Escolher
      Escolha uma cor
      Escolha uma data
      Escolha um arquivo
      Escolher uma pasta
      Escolha um valor
      Escolha uma ação
      Escolha um ícone
      Escolha um item
      Escolha na lista
      Limpar histórico
      Fechar
      Fecha em %s
      Computador
      Continuar
      Contagem parada
      Criar
      Negar
      Detalhes
      Dispensar
      Não perguntar novamente
      Não mostrar novamente
      Termine com uma linha que tenha só um ponto
      Terminou
      Digite uma cor, como %s
      Digite uma data, como %s
      Digite um nome
      Digite um número
      Digite um horário, como %s
      Digite um texto
      Digite sua senha
      Erro
      Texto exato
      Falhou
      Falhou com o código %s
      Tipo de arquivo
      Procurar no texto
      Concluído
      Pasta
      HH:MM
      Arquivos ocultos
      Os caracteres ocultos ou enganosos estão marcados
      Pasta pessoal
      Matiz
      Em passos de %s
      Informação
      Número
      Números
      Itens: %s
      Modificado
      Nome
      Nome da nova pasta
      Nova pasta
      Avançar
      Próximo mês
      Próximo ano
      Não
      Sem resultados
      Sem notificações
      Não depois de %s
      Não antes de %s
      Não mostrados: %s
      Nada para mostrar
      Notificação
      Notificações
      OK
      Opacidade
      Abrir
      Saída
      Paleta
      Senha
      Caminho
      Permissão necessária
      Locais
      Pressione Delete para remover um item
      Pressione qualquer tecla para parar a contagem
      Mês anterior
      Ano anterior
      Progresso
      Pergunta
      Lendo…
      Motivo para “%s”
      Recentes
      Lembrar esta resposta
      Lembrar esta resposta por %s
      “%s” removido
      Repetir
      Repita a senha
      Substituir
      Solicitado por %s
      Executar
      Executar este comando?
      Salvar
      Salvar como
      Tom
      Mostrar novamente
      Mostrar a senha
      Tamanho
      Algumas teclas podem ter ido para outra janela
      Uma parte não é um diff válido
      Etapa %s de %s
      Parado por um sinal
      Leitura interrompida. Itens: %s
      Parado: precisa do terminal
      Esse botão está desativado
      Isso pode significar duas coisas. Digite %s ou %s
      Há dígitos demais
      O formato não é o esperado
      O texto é longo demais
      A verificação falhou: %s
      A verificação demorou demais
      A cor deve ser opaca
      A codificação %s não tem “%s”
      Os dados não foram aceitos
      As senhas são diferentes
      As duas entradas não coincidem
      Este campo é obrigatório
      Este é o xalert, no lugar do %s.
      Cedo demais. Aguarde e pressione de novo
      Cedo demais. Já pode pressionar de novo
      Confiar neste servidor?
      Digite um nome para filtrar, ou um caminho
      Digite um número de 1 a %s
      Digite um item para adicionar, -1 para remover o primeiro ou nada para continuar
      Digite mais uma vez
      Digite texto para filtrar a lista
      Digite para filtrar
      Digite y (sim) ou n (não)
      Digite “%s” para confirmar
      Urgente
      Usar “%s”
      Usuário
      Nome de usuário
      Aguardando sua resposta
      Aviso
      Trabalhando…
      AAAA-MM-DD
      Sim
      preto
      azul
      cancelar
      completar
      confirmar
      %s escuro
      excluído
      concluído
      falhou
      o nome já existe
      nome longo demais
      recolher
      pasta
      verde
      cinza
      o caminho não é um texto válido
      %s claro
      mover
      arquivo novo
      seguinte
      não há espaço livre
      arquivo ou pasta inexistente
      não é uma pasta
      operação não permitida
      laranja
      permissão negada
      rosa
      roxo
      sistema de arquivos somente leitura
      vermelho
      em curso
      saturação %s, brilho %s
      rolar
      selecionar
      ignorado
      turquesa
      em espera
      branco
      amarelo
      yes ou no
      “%s” já existe. Substituir?
      “%s” não existe
      “%s” em %s
      O destino do link “%s” não existe
      “%s” não é uma pasta
      “%s” já está disponível
      “%s” é obrigatório
      “%s” precisa de “%s”
      """
    case "ru":
      """
      20111222222222222222201112222220111222222011122222201112222220111222222011122222201112222220111222222011122222222222222220111222222011122222201112222220111222222011122222201112222220111222222011122222
      %s дн.
      %s день|%s дня|%s дней
      %s файл|%s файла|%s файлов
      %s ч
      %s час|%s часа|%s часов
      осталось %s
      %s строка не видна|%s строки не видны|%s строк не видно
      %s мин
      %s минуту|%s минуты|%s минут
      ещё %s
      %s из %s
      %s не видно
      %s с
      %s секунду|%s секунды|%s секунд
      Выбран %s|Выбрано %s|Выбрано %s
      %s, по возрастанию
      %s, по убыванию
      %s,%s
      Требуется действие
      Активно
      Добавить
      Добавлено: «%s»
      Клавиатура захвачена другой программой
      Ответьте до %s
      Не меньше %s
      Не больше %s
      Требуется аутентификация
      Доступно через %s
      Б кБ МБ ГБ ТБ ПБ ЭБ
      Назад
      Обзор
      Отмена
      Не удалось создать «%s»: %s
      Не удалось прочитать «%s»: %s
      Нельзя использовать «%s»: в пути есть перевод строки
      Нельзя использовать «%s»: в пути есть разделитель «%s»
      Включён Caps Lock
      Изменения
      Проверка…
      Выбрать
      Выберите цвет
      Выберите дату
      Выберите файл
      Выбор папки
      Выберите значение
      Выберите действие
      Выберите значок
      Выберите элемент
      Выберите из списка
      Очистить историю
      Закрыть
      Закроется через %s
      Компьютер
      Продолжить
      Отсчёт остановлен
      Создать
      Отклонить
      Подробности
      Убрать
      Больше не спрашивать
      Больше не показывать
      Завершите строкой из одной точки
      Завершилось
      Введите цвет, например %s
      Введите дату, например %s
      Введите имя
      Введите число
      Введите время, например %s
      Введите текст
      Введите пароль
      Ошибка
      Точный текст
      Ошибка
      Сбой, код %s
      Тип файла
      Найти в тексте
      Готово
      Папка
      ЧЧ:ММ
      Скрытые файлы
      Скрытые и похожие на другие символы отмечены
      Домашняя папка
      Тон
      С шагом %s
      Информация
      Номер
      Номера
      Элементов: %s
      Изменён
      Имя
      Имя новой папки
      Новая папка
      Далее
      Следующий месяц
      Следующий год
      Нет
      Ничего не найдено
      Нет уведомлений
      Не позже %s
      Не раньше %s
      Не показано: %s
      Здесь ничего нет
      Уведомление
      Уведомления
      ОК
      Непрозрачность
      Открыть
      Вывод
      Палитра
      Пароль
      Путь
      Требуется разрешение
      Места
      Нажмите Delete, чтобы удалить элемент
      Нажмите любую клавишу, чтобы остановить отсчёт
      Предыдущий месяц
      Предыдущий год
      Ход выполнения
      Вопрос
      Чтение…
      Причина для «%s»
      Недавние
      Запомнить этот ответ
      Запомнить этот ответ на %s
      Удалено: «%s»
      Повторите
      Повторите пароль
      Заменить
      По запросу %s
      Выполнить
      Выполнить эту команду?
      Сохранить
      Сохранить как
      Оттенок
      Показать снова
      Показать пароль
      Размер
      Часть нажатий могла попасть в другое окно
      Часть текста не является корректным diff
      Шаг %s из %s
      Остановлено сигналом
      Чтение остановлено. Элементов: %s
      Остановлено: нужен терминал
      Эта кнопка недоступна
      Это можно понять двояко. Введите %s или %s
      Слишком много цифр
      Неверный формат
      Текст слишком длинный
      Сбой проверки: %s
      Проверка длилась слишком долго
      Цвет должен быть непрозрачным
      В кодировке %s нет символа «%s»
      Данные не приняты
      Пароли не совпадают
      Введённые значения не совпадают
      Это поле обязательно
      Это xalert, заменяющий %s.
      Слишком рано. Подождите и нажмите снова
      Слишком рано. Теперь нажмите ещё раз
      Доверять этому узлу?
      Введите имя для фильтра или путь
      Введите число от 1 до %s
      Введите новый элемент, -1 для удаления первого или пустую строку, чтобы продолжить
      Введите ещё раз
      Введите текст, чтобы отфильтровать список
      Введите текст для поиска
      Введите y (да) или n (нет)
      Введите «%s» для подтверждения
      Срочно
      Использовать «%s»
      Пользователь
      Имя пользователя
      Ожидает вашего ответа
      Предупреждение
      Идёт работа…
      ГГГГ-ММ-ДД
      Да
      чёрный
      синий
      отменить
      дополнить
      подтвердить
      тёмно-%s
      удалён
      готово
      ошибка
      имя уже занято
      слишком длинное имя
      свернуть
      папка
      зелёный
      серый
      путь не является допустимым текстом
      светло-%s
      перейти
      новый файл
      далее
      не осталось места
      нет такого файла или папки
      это не папка
      операция не разрешена
      оранжевый
      отказано в доступе
      розовый
      фиолетовый
      файловая система только для чтения
      красный
      выполняется
      насыщенность %s, яркость %s
      прокрутить
      выбрать
      пропущено
      бирюзовый
      ожидает
      белый
      жёлтый
      yes или no
      «%s» уже существует. Заменить?
      «%s» не существует
      «%s» через %s
      Цель ссылки «%s» не существует
      «%s» не является папкой
      «%s» теперь доступно
      Поле «%s» обязательно
      Для «%s» нужно заполнить «%s»
      """
    case "sv":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s d
      %s dag|%s dagar
      %s fil|%s filer
      %s h
      %s timme|%s timmar
      %s kvar
      %s rad syns inte|%s rader syns inte
      %s min
      %s minut|%s minuter
      %s till
      %s av %s
      %s syns inte
      %s s
      %s sekund|%s sekunder
      %s markerad|%s markerade
      %s, stigande ordning
      %s, fallande ordning
      %s,%s
      Åtgärd krävs
      Aktiv
      Lägg till
      ”%s” har lagts till
      Ett annat program håller tangentbordet
      Svara senast %s
      Minst %s
      Högst %s
      Autentisering krävs
      Tillgänglig om %s
      B kB MB GB TB PB EB
      Tillbaka
      Bläddra
      Avbryt
      Kan inte skapa ”%s”: %s
      Kan inte läsa ”%s”: %s
      Kan inte använda ”%s”: sökvägen har en radbrytning
      Kan inte använda ”%s”: sökvägen har ”%s”, som skiljer sökvägarna åt
      Caps Lock är på
      Ändringar
      Kontrollerar…
      Välj
      Välj en färg
      Välj ett datum
      Välj en fil
      Välj en mapp
      Välj ett värde
      Välj en åtgärd
      Välj en ikon
      Välj ett alternativ
      Välj i listan
      Rensa historik
      Stäng
      Stängs om %s
      Dator
      Fortsätt
      Nedräkningen har stoppats
      Skapa
      Neka
      Detaljer
      Avfärda
      Fråga inte igen
      Visa inte igen
      Avsluta med en rad med bara en punkt
      Avslutad
      Ange en färg, till exempel %s
      Ange ett datum, till exempel %s
      Ange ett namn
      Ange ett tal
      Ange en tid, till exempel %s
      Ange text
      Ange ditt lösenord
      Fel
      Exakt text
      Misslyckades
      Misslyckades med status %s
      Filtyp
      Sök i texten
      Klart
      Mapp
      TT:MM
      Dolda filer
      Dolda eller förväxlingsbara tecken är markerade
      Hem
      Färgton
      I steg om %s
      Information
      Nummer
      Nummer
      Objekt: %s
      Ändrad
      Namn
      Den nya mappens namn
      Ny mapp
      Nästa
      Nästa månad
      Nästa år
      Nej
      Inga träffar
      Inga aviseringar
      Inte efter %s
      Inte före %s
      Visas inte: %s
      Inget att visa här
      Avisering
      Aviseringar
      OK
      Opacitet
      Öppna
      Utdata
      Palett
      Lösenord
      Sökväg
      Tillstånd krävs
      Platser
      Tryck på Delete för att ta bort ett objekt
      Tryck på valfri tangent för att stoppa nedräkningen
      Föregående månad
      Föregående år
      Förlopp
      Fråga
      Läser…
      Skäl till ”%s”
      Senaste
      Kom ihåg det här svaret
      Kom ihåg det här svaret i %s
      ”%s” har tagits bort
      Upprepa
      Upprepa lösenordet
      Ersätt
      Begärt av %s
      Kör
      Köra det här kommandot?
      Spara
      Spara som
      Nyans
      Visa igen
      Visa lösenordet
      Storlek
      Vissa tangenter kan ha gått till ett annat fönster
      En del av detta är ingen giltig diff
      Steg %s av %s
      Stoppad av en signal
      Läsningen avbröts. Objekt: %s
      Stoppad: terminalen behövs
      Den knappen är inaktiverad
      Det kan betyda två saker. Ange %s eller %s
      Det är för många siffror
      Formatet är inte det väntade
      Texten är för lång
      Kontrollen misslyckades: %s
      Kontrollen tog för lång tid
      Färgen måste vara ogenomskinlig
      Teckenkodningen %s saknar ”%s”
      Uppgifterna godtogs inte
      Lösenorden är olika
      De två inmatningarna är inte lika
      Fältet är obligatoriskt
      Det här är xalert, i stället för %s.
      För tidigt. Vänta lite och tryck igen
      För tidigt. Tryck igen nu
      Lita på denna värd?
      Skriv ett namn för att filtrera, eller en sökväg
      Skriv ett tal från 1 till %s
      Skriv ett objekt att lägga till, -1 för att ta bort det första, eller inget för att gå vidare
      Skriv den en gång till
      Skriv text för att filtrera listan
      Skriv för att filtrera
      Skriv y (ja) eller n (nej)
      Skriv ”%s” för att bekräfta
      Brådskande
      Använd ”%s”
      Användare
      Användarnamn
      Väntar på ditt svar
      Varning
      Arbetar…
      ÅÅÅÅ-MM-DD
      Ja
      svart
      blå
      avbryt
      komplettera
      bekräfta
      mörk%s
      borttagen
      klart
      misslyckades
      namnet finns redan
      namnet är för långt
      fäll ihop
      mapp
      grön
      grå
      sökvägen är inte giltig text
      ljus%s
      flytta
      ny fil
      nästa
      inget utrymme kvar
      filen eller mappen finns inte
      inte en mapp
      åtgärden tillåts inte
      orange
      åtkomst nekas
      rosa
      lila
      skrivskyddat filsystem
      röd
      pågår
      mättnad %s, ljusstyrka %s
      rulla
      markera
      överhoppat
      turkos
      väntar
      vit
      gul
      yes eller no
      ”%s” finns redan. Ersätta den?
      ”%s” finns inte
      ”%s” om %s
      Målet för länken ”%s” finns inte
      ”%s” är inte en mapp
      ”%s” är nu tillgänglig
      ”%s” krävs
      ”%s” kräver ”%s”
      """
    case "tr":
      """
      10111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
      %s gün
      %s gün|%s gün
      %s dosya|%s dosya
      %s sa
      %s saat|%s saat
      %s kaldı
      %s satır görünmüyor|%s satır görünmüyor
      %s dk
      %s dakika|%s dakika
      %s tane daha
      %s / %s
      %s görünmüyor
      %s sn
      %s saniye|%s saniye
      %s seçildi|%s seçildi
      %s, artan sırada
      %s, azalan sırada
      %s,%s
      Eylem gerekli
      Etkin
      Ekle
      “%s” eklendi
      Klavyeyi başka bir program tutuyor
      Son yanıt zamanı: %s
      En az %s
      En çok %s
      Kimlik doğrulaması gerekli
      %s sonra kullanılabilir
      B kB MB GB TB PB EB
      Geri
      Gözat
      İptal
      “%s” oluşturulamıyor: %s
      “%s” okunamıyor: %s
      “%s” kullanılamıyor: yolunda satır sonu var
      “%s” kullanılamıyor: yolunda, yolları ayıran “%s” var
      Caps Lock açık
      Değişiklikler
      Denetleniyor…
      Seç
      Bir renk seçin
      Bir tarih seçin
      Bir dosya seçin
      Klasör seç
      Bir değer seçin
      Bir eylem seçin
      Bir simge seçin
      Bir öge seçin
      Listeden seçin
      Geçmişi temizle
      Kapat
      %s sonra kapanacak
      Bilgisayar
      Sürdür
      Geri sayım durduruldu
      Oluştur
      Reddet
      Ayrıntılar
      Yok say
      Bir daha sorma
      Bir daha gösterme
      Yalnızca nokta içeren bir satırla bitirin
      Sona erdi
      Bir renk girin, örneğin %s
      Bir tarih girin, örneğin %s
      Bir ad girin
      Bir sayı girin
      %s gibi bir saat girin
      Metin girin
      Parolanızı girin
      Hata
      Birebir metin
      Başarısız
      Başarısız, durum %s
      Dosya türü
      Metinde bul
      Tamamlandı
      Klasör
      SS:DD
      Gizli dosyalar
      Gizli veya benzer görünen karakterler işaretlendi
      Ev
      Renk tonu
      Adım büyüklüğü: %s
      Bilgi
      Numara
      Numaralar
      Öğe sayısı: %s
      Değiştirilme
      Ad
      Yeni klasörün adı
      Yeni klasör
      İleri
      Sonraki ay
      Sonraki yıl
      Hayır
      Eşleşme yok
      Bildirim yok
      En geç %s
      En erken %s
      Gösterilmeyen: %s
      Gösterilecek bir şey yok
      Bildirim
      Bildirimler
      Tamam
      Matlık
      Aç
      Çıktı
      Palet
      Parola
      Yol
      İzin gerekli
      Yerler
      Bir ögeyi kaldırmak için Delete tuşuna basın
      Geri sayımı durdurmak için bir tuşa basın
      Önceki ay
      Önceki yıl
      İlerleme
      Soru
      Okunuyor…
      “%s” için gerekçe
      Son kullanılanlar
      Bu yanıtı anımsa
      Bu yanıtı %s boyunca anımsa
      “%s” kaldırıldı
      Yineleyin
      Parolayı yineleyin
      Değiştir
      İsteyen: %s
      Çalıştır
      Bu komut çalıştırılsın mı?
      Kaydet
      Farklı kaydet
      Gölge
      Yeniden göster
      Parolayı göster
      Boyut
      Bazı tuşlar başka bir pencereye gitmiş olabilir
      Bunun bir kısmı geçerli bir diff değil
      Adım %s / %s
      Bir sinyalle durduruldu
      Okuma durduruldu. Öğe sayısı: %s
      Durduruldu: uçbirim gerekiyor
      Bu düğme devre dışı
      Bu iki anlama gelebilir. %s veya %s girin
      Çok fazla basamak var
      Biçim beklendiği gibi değil
      Metin çok uzun
      Denetim başarısız: %s
      Denetim çok uzun sürdü
      Renk saydam olmamalı
      %s kodlamasında “%s” yok
      Girdiler kabul edilmedi
      Parolalar eşleşmiyor
      İki giriş eşleşmiyor
      Bu alan zorunludur
      Bu, %s yerine çalışan xalert.
      Çok erken. Biraz bekleyip yeniden basın
      Çok erken. Şimdi yeniden basabilirsiniz
      Bu sunucuya güvenilsin mi?
      Süzmek için bir ad ya da bir yol yazın
      1 ile %s arasında bir sayı yazın
      Eklenecek ögeyi yazın; ilkini kaldırmak için -1 yazın, devam etmek için boş bırakın
      Bir kez daha yazın
      Listeyi süzmek için metin yazın
      Süzmek için yazın
      y (evet) veya n (hayır) yazın
      Onaylamak için “%s” yazın
      Acil
      “%s” kullan
      Kullanıcı
      Kullanıcı adı
      Yanıtınız bekleniyor
      Uyarı
      Çalışıyor…
      YYYY-AA-GG
      Evet
      siyah
      mavi
      iptal
      tamamla
      onayla
      koyu %s
      silindi
      bitti
      başarısız
      bu ad zaten var
      ad çok uzun
      daralt
      klasör
      yeşil
      gri
      yolu geçerli bir metin değil
      açık %s
      gezin
      yeni dosya
      sonraki
      boş yer kalmadı
      böyle bir dosya ya da klasör yok
      bir klasör değil
      işleme izin verilmedi
      turuncu
      erişim engellendi
      pembe
      mor
      salt okunur dosya sistemi
      kırmızı
      sürüyor
      doygunluk %s, parlaklık %s
      kaydır
      seç
      atlandı
      turkuaz
      bekliyor
      beyaz
      sarı
      yes veya no
      “%s” zaten var. Değiştirilsin mi?
      “%s” yok
      “%s”: %s sonra
      “%s” bağlantısının hedefi yok
      “%s” bir klasör değil
      “%s” artık kullanılabilir
      “%s” zorunludur
      “%s” için “%s” gerekli
      """
    case "uk":
      """
      20111222222222222222201112222220111222222011122222201112222220111222222011122222201112222220111222222011122222222222222220111222222011122222201112222220111222222011122222201112222220111222222011122222
      %s дн.
      %s день|%s дні|%s днів
      %s файл|%s файли|%s файлів
      %s год
      %s годину|%s години|%s годин
      лишилося %s
      %s рядок не видно|%s рядки не видно|%s рядків не видно
      %s хв
      %s хвилину|%s хвилини|%s хвилин
      ще %s
      %s з %s
      %s не видно
      %s с
      %s секунду|%s секунди|%s секунд
      Вибрано %s|Вибрано %s|Вибрано %s
      %s, за зростанням
      %s, за спаданням
      %s,%s
      Потрібна дія
      Активне
      Додати
      Додано «%s»
      Клавіатуру захопила інша програма
      Дайте відповідь до %s
      Щонайменше %s
      Щонайбільше %s
      Потрібна автентифікація
      Доступно через %s
      Б кБ МБ ГБ ТБ ПБ ЕБ
      Назад
      Огляд
      Скасувати
      Не вдалося створити «%s»: %s
      Не вдалося прочитати «%s»: %s
      Не можна використати «%s»: у шляху є розрив рядка
      Не можна використати «%s»: у шляху є роздільник «%s»
      Увімкнено Caps Lock
      Зміни
      Перевірка…
      Вибрати
      Виберіть колір
      Виберіть дату
      Виберіть файл
      Вибір теки
      Виберіть значення
      Виберіть дію
      Виберіть піктограму
      Виберіть елемент
      Виберіть зі списку
      Очистити історію
      Закрити
      Закриється через %s
      Комп’ютер
      Продовжити
      Відлік зупинено
      Створити
      Відхилити
      Подробиці
      Відхилити
      Більше не питати
      Більше не показувати
      Завершіть рядком з однієї крапки
      Завершилося
      Введіть колір, наприклад %s
      Введіть дату, наприклад %s
      Введіть назву
      Введіть число
      Введіть час, наприклад %s
      Введіть текст
      Введіть пароль
      Помилка
      Точний текст
      Помилка
      Збій, код %s
      Тип файлу
      Знайти в тексті
      Готово
      Тека
      ГГ:ХХ
      Приховані файли
      Приховані та схожі на інші символи позначено
      Домівка
      Тон
      З кроком %s
      Інформація
      Номер
      Номери
      Елементів: %s
      Змінено
      Назва
      Назва нової теки
      Нова тека
      Далі
      Наступний місяць
      Наступний рік
      Ні
      Нічого не знайдено
      Немає сповіщень
      Не пізніше %s
      Не раніше %s
      Не показано: %s
      Тут нічого немає
      Сповіщення
      Сповіщення
      Гаразд
      Непрозорість
      Відкрити
      Вивід
      Палітра
      Пароль
      Шлях
      Потрібен дозвіл
      Місця
      Натисніть Delete, щоб вилучити елемент
      Натисніть будь-яку клавішу, щоб зупинити відлік
      Попередній місяць
      Попередній рік
      Поступ
      Запитання
      Читання…
      Причина для «%s»
      Нещодавні
      Запам’ятати цю відповідь
      Запам’ятати цю відповідь на %s
      Вилучено «%s»
      Повторіть
      Повторіть пароль
      Замінити
      На запит %s
      Виконати
      Виконати цю команду?
      Зберегти
      Зберегти як
      Відтінок
      Показати знову
      Показати пароль
      Розмір
      Частина натискань могла потрапити в інше вікно
      Частина тексту не є коректним diff
      Крок %s із %s
      Зупинено сигналом
      Читання зупинено. Елементів: %s
      Зупинено: потрібен термінал
      Ця кнопка недоступна
      Це можна зрозуміти двояко. Введіть %s або %s
      Забагато цифр
      Неправильний формат
      Текст задовгий
      Збій перевірки: %s
      Перевірка тривала надто довго
      Колір має бути непрозорим
      У кодуванні %s немає символу «%s»
      Дані не прийнято
      Паролі не збігаються
      Введені значення не збігаються
      Це поле обов’язкове
      Це xalert, що замінює %s.
      Зарано. Зачекайте й натисніть ще раз
      Зарано. Тепер натисніть ще раз
      Довіряти цьому вузлу?
      Введіть назву для фільтра або шлях
      Введіть число від 1 до %s
      Введіть новий елемент, -1 для вилучення першого або порожній рядок, щоб продовжити
      Введіть ще раз
      Введіть текст, щоб відфільтрувати список
      Введіть текст для пошуку
      Введіть y (так) або n (ні)
      Введіть «%s» для підтвердження
      Терміново
      Використати «%s»
      Користувач
      Ім’я користувача
      Очікує на вашу відповідь
      Попередження
      Триває робота…
      РРРР-ММ-ДД
      Так
      чорний
      синій
      скасувати
      доповнити
      підтвердити
      темно-%s
      вилучено
      готово
      помилка
      назва вже існує
      задовга назва
      згорнути
      тека
      зелений
      сірий
      шлях не є коректним текстом
      світло-%s
      перейти
      новий файл
      далі
      не залишилося місця
      немає такого файлу або теки
      це не тека
      дію заборонено
      помаранчевий
      доступ заборонено
      рожевий
      фіолетовий
      файлова система лише для читання
      червоний
      виконується
      насиченість %s, яскравість %s
      прокрутити
      вибрати
      пропущено
      бірюзовий
      очікує
      білий
      жовтий
      yes або no
      «%s» уже існує. Замінити?
      «%s» не існує
      «%s» через %s
      Ціль посилання «%s» не існує
      «%s» не є текою
      «%s» тепер доступно
      Поле «%s» обов’язкове
      Для «%s» треба заповнити «%s»
      """
    case "zh":
      """
      00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
      %s 天
      %s 天
      %s 个文件
      %s 小时
      %s 小时
      剩余 %s
      %s 行未显示
      %s 分钟
      %s 分钟
      还有 %s 条
      %s / %s
      %s 未显示
      %s 秒
      %s 秒
      已选 %s 项
      %s，升序
      %s，降序
      %s.%s
      需要操作
      未关闭
      添加
      已添加“%s”
      另一个程序正占用键盘
      请在 %s 前回答
      至少为 %s
      至多为 %s
      需要认证
      %s后可用
      B kB MB GB TB PB EB
      上一步
      浏览
      取消
      无法创建“%s”：%s
      无法读取“%s”：%s
      无法使用“%s”：路径中有换行符
      无法使用“%s”：路径中有分隔符“%s”
      大写锁定已开启
      更改
      正在检查…
      选择
      选择颜色
      选择日期
      请选择文件
      选择文件夹
      选择一个值
      选择操作
      选择图标
      请选择一项
      从列表中选择
      清除历史记录
      关闭
      %s后关闭
      计算机
      继续
      倒计时已停止
      创建
      拒绝
      详细信息
      忽略
      不再询问
      不再显示
      以只有一个英文句点的行结束
      已结束
      请输入颜色，例如 %s
      请输入日期，例如 %s
      请输入名称
      请输入数字
      请输入时间，例如 %s
      输入文本
      输入密码
      错误
      原样文本
      失败
      失败，状态 %s
      文件类型
      在文本中查找
      已完成
      文件夹
      HH:MM
      隐藏文件
      已标出隐藏或易混淆的字符
      主目录
      色相
      步长为 %s
      信息
      编号
      编号（可多选）
      项目数：%s
      修改时间
      名称
      新文件夹的名称
      新建文件夹
      下一步
      下个月
      下一年
      否
      无匹配项
      没有通知
      不能晚于 %s
      不能早于 %s
      另有 %s 项未显示
      没有可显示的内容
      通知
      通知
      确定
      不透明度
      打开
      输出
      调色板
      密码
      路径
      需要许可
      位置
      按 Delete 键移除一项
      按任意键停止倒计时
      上个月
      上一年
      进度
      问题
      正在读取…
      “%s”的理由
      最近
      记住此回答
      在 %s内记住此回答
      已移除“%s”
      重复
      再次输入密码
      替换
      由 %s 请求
      运行
      要运行此命令吗？
      保存
      另存为
      深浅
      再次显示
      显示密码
      大小
      部分按键可能已输入到其他窗口
      部分内容不是有效的差异
      第 %s 步，共 %s 步
      已被信号暂停
      已停止读取。项目数：%s
      已暂停：需要终端
      该按钮不可用
      这可能有两种含义。请输入 %s 或 %s
      位数过多
      格式不正确
      文本过长
      检查失败：%s
      检查超时
      颜色必须不透明
      编码 %s 中没有“%s”
      输入未被接受
      两次输入的密码不同
      两次输入不一致
      此项为必填项
      这是代替 %s 运行的 xalert。
      操作过快，请稍候再按一次
      操作过快。现在可以再按一次
      信任此主机吗？
      输入名称以筛选，或输入路径
      请输入 1 到 %s 之间的数字
      输入要添加的项，输入 -1 移除第一项，留空则继续
      请再输入一次
      输入文字以筛选列表
      输入以筛选
      请输入 y 或 n
      输入“%s”以确认
      紧急
      使用“%s”
      用户
      用户名
      正在等待您的回答
      警告
      正在处理…
      YYYY-MM-DD
      是
      黑色
      蓝色
      取消
      补全
      确认
      深%s
      已删除
      已完成
      失败
      名称已存在
      名称过长
      折叠
      文件夹
      绿色
      灰色
      路径不是有效的文本
      浅%s
      移动
      新文件
      下一项
      设备上没有空间
      没有该文件或文件夹
      不是文件夹
      不允许的操作
      橙色
      权限不够
      粉红色
      紫色
      只读文件系统
      红色
      进行中
      饱和度 %s，亮度 %s
      滚动
      选择
      已跳过
      青色
      等待中
      白色
      黄色
      yes 或 no
      “%s”已存在。要替换吗？
      “%s”不存在
      距“%s”还有 %s
      链接“%s”的目标不存在
      “%s”不是文件夹
      “%s”现在可用
      “%s”为必填项
      “%s”需要填写“%s”
      """
    case "zh_TW":
      """
      00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
      %s 天
      %s 天
      %s 個檔案
      %s 小時
      %s 小時
      剩餘 %s
      %s 行未顯示
      %s 分鐘
      %s 分鐘
      還有 %s 則
      %s / %s
      %s 未顯示
      %s 秒
      %s 秒
      已選 %s 項
      %s，遞增排序
      %s，遞減排序
      %s.%s
      需要操作
      未關閉
      加入
      已加入「%s」
      另一個程式正佔用鍵盤
      請在 %s 前回答
      至少為 %s
      至多為 %s
      需要驗證
      %s後可用
      B kB MB GB TB PB EB
      上一步
      瀏覽
      取消
      無法建立「%s」：%s
      無法讀取「%s」：%s
      無法使用「%s」：路徑中有換行字元
      無法使用「%s」：路徑中有分隔字元「%s」
      大寫鎖定已開啟
      變更
      正在檢查…
      選擇
      選擇顏色
      選擇日期
      請選擇檔案
      選擇資料夾
      選擇一個值
      選擇動作
      選擇圖示
      請選擇一項
      從清單中選擇
      清除紀錄
      關閉
      %s後關閉
      電腦
      繼續
      倒數已停止
      建立
      拒絕
      詳細資料
      忽略
      不再詢問
      不再顯示
      以只有一個英文句點的行結束
      已結束
      請輸入顏色，例如 %s
      請輸入日期，例如 %s
      請輸入名稱
      請輸入數字
      請輸入時間，例如 %s
      輸入文字
      輸入密碼
      錯誤
      原樣文字
      失敗
      失敗，狀態 %s
      檔案類型
      在文字中尋找
      已完成
      資料夾
      HH:MM
      隱藏檔
      已標示隱藏或易混淆的字元
      家目錄
      色相
      間距為 %s
      資訊
      編號
      編號（可複選）
      項目數：%s
      修改時間
      名稱
      新資料夾的名稱
      新增資料夾
      下一步
      下個月
      下一年
      否
      沒有相符項目
      沒有通知
      不能晚於 %s
      不能早於 %s
      另有 %s 項未顯示
      沒有可顯示的項目
      通知
      通知
      確定
      不透明度
      開啟
      輸出
      調色盤
      密碼
      路徑
      需要許可
      位置
      按 Delete 鍵移除項目
      按任意鍵停止倒數
      上個月
      上一年
      進度
      問題
      正在讀取…
      「%s」的理由
      最近
      記住此回答
      在 %s內記住此回答
      已移除「%s」
      重複
      再次輸入密碼
      取代
      由 %s 要求
      執行
      要執行此指令嗎？
      儲存
      另存新檔
      深淺
      再次顯示
      顯示密碼
      大小
      部分按鍵可能已輸入至其他視窗
      部分內容不是有效的差異
      第 %s 步，共 %s 步
      已被訊號暫停
      已停止讀取。項目數：%s
      已暫停：需要終端機
      該按鈕無法使用
      這可能有兩種意思。請輸入 %s 或 %s
      位數過多
      格式不正確
      文字過長
      檢查失敗：%s
      檢查逾時
      顏色必須不透明
      編碼 %s 中沒有「%s」
      輸入未被接受
      兩次輸入的密碼不同
      兩次輸入不一致
      此欄位為必填
      這是代替 %s 執行的 xalert。
      操作過快，請稍候再按一次
      操作太快。現在可以再按一次
      信任此主機嗎？
      輸入名稱以篩選，或輸入路徑
      請輸入 1 到 %s 之間的數字
      輸入要加入的項目，輸入 -1 移除第一項，留空則繼續
      請再輸入一次
      輸入文字以篩選清單
      輸入以篩選
      請輸入 y 或 n
      輸入「%s」以確認
      緊急
      使用「%s」
      使用者
      使用者名稱
      正在等待您的回答
      警告
      正在處理…
      YYYY-MM-DD
      是
      黑色
      藍色
      取消
      補齊
      確認
      深%s
      已刪除
      已完成
      失敗
      名稱已存在
      名稱太長
      摺疊
      資料夾
      綠色
      灰色
      路徑不是有效的文字
      淺%s
      移動
      新檔案
      下一項
      裝置已無空間
      沒有此檔案或資料夾
      不是資料夾
      不允許此操作
      橙色
      權限不足
      粉紅色
      紫色
      唯讀檔案系統
      紅色
      進行中
      飽和度 %s，亮度 %s
      捲動
      選取
      已略過
      青色
      等待中
      白色
      黃色
      yes 或 no
      「%s」已存在。要取代嗎？
      「%s」不存在
      距「%s」還有 %s
      連結「%s」的目標不存在
      「%s」不是資料夾
      「%s」現在可用
      「%s」為必填
      「%s」需要填寫「%s」
      """
    default: nil
    }
  }
}
