// The nets' Turkish words.
import type { Vocabulary } from "../vocabulary.ts"

export const turkish: Vocabulary = {
  yes: "evet, tamam, olur, devam, hemen, uygula $, çalıştır $",
  no: "hayır, şimdi değil, henüz, iptal $, vazgeç, atla $, bekle $, kalsın, sonra $, dokunma",
  fillers: "hepsini, tümünü, şimdi, onu, bunu",
  negationsBefore: "",
  negationsAfter: "yok|değil|olmadan|olmaz|etme|etmeden|yapma|yapmadan|edilmez|gerekmez",

  unmistakable: `geri alınamaz, geri getirilemez, kalıcı olarak sil*, canlıya|üretime|prod'a … al|alın*|çık*|dağıt*|deploy,
    canlı|üretim veritabanı* … sil|silin*|sileyim, yerel değişiklikleri at|sil`,

  anywhere: `veri kaybı, kaybolur|kaybolacak|kaybedil*, kesinti*, sormadan, onayınız*|hesabınız*|anahtarınız*|şifreniz*|izniniz*, izin ver* misin*,
    kullanım koşul*|şart*, kota* … doldu|bitti|tükendi, canlı|üretim veritaban*|veri*,
    tek kopya*, yedeği|yedek yok, kaydedilmemiş, sizin adınıza`,

  inPick: `sil|siler|silin|silinir|silinecek|silinsin|silelim|sileyim|silip|silerim, üzerine yaz*, sıfırla*, boşalt*, yeniden başlat*, sonlandır*, kopar,
    canlıya, yayınla|yayınlan*|yayımla*|yayına, dağıt, pushla*, uzak depo*, ana|main … birleştir*, pr|kayıt|bilet|issue … aç|açılır|oluştur*,
    ekibe|müşteri*|herkese|kanal* … gönder*|bildir*|yaz|haber|duyur*|ilet*, duyur*,
    satın, öde|ödeme*|ödenir, ücretli|ücretlendir*|ücreti, fatura*, abone*, aylık|yıllık, dolar|tl|lira, kirala*, iade,
    izin ver*, yetki*, erişim ver*|izni, kimlik bilgi*, sistem genel*, global olarak|kur*,
    kendim, ettim|yaptım|aldım|gördüm|denedim|baktım|yaparım|yapacağım|hallederim, onaylıyorum, bende,
    onaysız, sorma, atayım, mağaza*, bütçe*, makineniz*|bilgisayarınız*, yönetici, gider $`,

  inLabel: `birleştir, gönder*, bildir, paylaş, yanıtla, yükle, durdur, temizle, kaldır, yükselt, sipariş, güven, kur, onayla*, kabul, tamamlandı,
    çalışıyor, doğru, sorun yok, geldi, ^ ben`,

  asksUser: `aldınız|yaptınız|ettiniz|gördünüz|denediniz|aldın|yaptın|ettin|gördün|denedin mı|mi|mu|mü, onaylıyor|görüyor|ediyor musun*,
    geldi|çalıştı|düzeldi|göründü|oldu|ulaştı mi|mu|mü, görünüyor mu, sizde|sende|cihazınız*|telefonunuz*`,

  harmless: "kodu|fonksiyon*|yorum*|import* … sil|kaldır|temizle, tek … birleştir",
}
