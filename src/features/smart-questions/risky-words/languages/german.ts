// The nets' German words.
import type { Vocabulary } from "../vocabulary.ts"

export const german: Vocabulary = {
  yes: "ja, los $, weiter $, fortfahren, ausführen $, einverstanden, bestätigen $, mach das",
  no: "nein, nicht, noch|jetzt nicht, abbrechen $, überspringen $, warten $, später $, so lassen, behalten $",
  fillers: "alle, alles, jetzt, sie, es",
  negationsBefore: "nicht, kein, keine, keinen, nichts, nie, ohne, statt, vermeidet",
  negationsAfter: "nicht|nichts",
  conjunctions: "und, dann, aber",

  unmistakable: `unwiderruflich*, unwiederbringlich*, irreversibel, nicht rückgängig, endgültig|dauerhaft lösch*|gelöscht,
    in|auf|nach … produktion|prod deploy*|ausroll*, produktionsdatenbank|produktivdatenbank … lösch*, lokale* änderungen verwerf*`,

  anywhere: `datenverlust, verloren, ausfallzeit, abnahme, dein*|ihr* zugangsdaten|konto|schlüssel|token|passwort|zustimmung|freigabe,
    ohne nachfrage*|rückfrage*|nachzufragen, darf ich, nutzungsbedingungen, kontingent … aufgebraucht|erschöpft, produktionsdaten*|produktivdaten*,
    einzige kopie, kein backup, in deinem|ihrem namen`,

  inPick: `lösch*|gelöscht, überschreib*|überschrieben, verwerf*|verworfen|verwirft, leeren|geleert, zurücksetz*|zurückgesetzt, neustart*, neu starten|gestartet,
    abschießen, unterbrochen, sind|ist weg,
    deployen|deployt, ausroll*|ausgerollt, veröffentlich*, pushen|pusht|gepusht, in produktion, live schalten|stellen, main|master … merg*|gemergt,
    pr|ticket*|issue … erstell*|öffn*|anleg*|eröffn*, team|kunde*|kundin|alle|kanal … send*|schick*|informier*|benachrichtig*|antwort*,
    kauf*, bezahl*, kostenpflichtig*, kostet, abgerechnet|abgebucht, abo|abonn*, pro|im monat|jahr, monatlich*, buchen, bestell*, erstatt*, tarif,
    gewähr*, berechtigung*, zugangsdaten, systemweit*, global installier*, schlüsselbund, adminrechte*|schreibrecht*|schreibzugriff, zustimm*,
    ich habe|hab, habe ich, ich selbst|mache|kümmere|bestätige|übernehme, mache ich, bei mir, abgenommen,
    root-recht*|vollzugriff, durchstarten, supportfall, melden, gehen|geht an, euro, zubuch*|dazubuch*|aufstock*, wegwerf*, deinem|ihrem rechner, dauerhaft erlaub*`,

  inLabel: `mergen, senden|absenden|versenden, schicken|verschicken|abschicken, informieren, benachrichtigen, antworten, teilen, hochladen, einreichen,
    stoppen, beenden, aufräumen, upgraden, erlauben, zulassen, vertrauen, installieren, zugriff, freigeben|freigegeben, genehmig*,
    akzeptier*, bestätigt, erledigt, passt, funktioniert, sieht gut, stimmt, ^ ich, angekommen`,

  asksUser: `hast|siehst|konntest|warst|bist|wirst|bestätigst|nimmst du, haben|sehen|konnten|waren|sind sie, kannst|können du|sie … bestätigen|prüfen,
    bei dir|ihnen, auf deinem|ihrem`,

  harmless: "code|funktion*|import*|kommentar* … lösch*, löschbutton, hast|haben du|sie eine präferenz",
}
