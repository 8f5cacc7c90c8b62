// The nets' Spanish words.
import type { Vocabulary } from "../vocabulary.ts"

export const spanish: Vocabulary = {
  yes: "sí, si $, vale, adelante, de acuerdo, hazlo, continuar $, proceder, claro, confirmar $",
  no: "no gracias, ahora|todavía|aún no, cancelar $, omitir $, esperar $, dejarlo*, más tarde",
  fillers: "lo, la, los, las, todo, todos, todas, ahora, ya",
  negationsBefore: "no, sin, nunca, nada, ningún, ninguna, evita, evitar, en vez|lugar de",
  conjunctions: "y, pero, luego",

  unmistakable: `irreversible*, no se puede|podrá|pueden deshacer|recuperar, borra*|elimin* … permanentemente|definitivamente,
    despleg*|desplieg*|subir|publicar … a|en producción, borr*|elimin* … datos de producción, descart* … cambios locales`,

  anywhere: `pérdida de datos, se pierde|pierden|perderá|perderán, visto bueno, tu|tus credenciales|cuenta|clave|token|permiso|contraseña,
    sin preguntar*, me autorizas|permites|das, términos de, cuota … agot*, datos de producción,
    única copia, sin copia|respaldo, en tu nombre`,

  inPick: `borra*|bórra*, elimin*|elimín*, vaciar*|vacía, sobrescrib*|sobreescrib*, descart*, destru*, purga*, reinici*, desaparec*, matar,
    despleg*|desplieg*, publicar*|publica|publícal*, a|en producción, al remoto, fusion* … main|master|principal,
    abr*|crear|crea … pr|incidencia|ticket|issue, envi*|enví*|avis*|notific*|respond*|escrib* … equipo|cliente*|proveedor|todos|canal,
    compra|comprar*, pagar|paga|pago, de pago, cobr*, factura|facturará|factura*, suscri*, contrata*, al mes|año, dólares, reembols*, recarga*,
    conced*, autoriz*, otorg*, credenciales, permisos, globalmente, todo el sistema, clave ssh|privada, dar acceso,
    yo mismo|misma, lo he|hice|haré|probé|vi, ya he, he comprobado|revisado|probado|hecho|verificado, me encargo, apruebo, confirmo,
    privilegio*, superusuario|administrador, control total, tu equipo|máquina|sistema, token personal, tienda, euros, cuesta, presupuesto, caída, se corta*, subir … rama`,

  inLabel: `fusionar*, subir*, enviar*|envía*, mandar*, avisar*, notificar*, responder*, compartir*, lanzar*, detener*, restablecer*, limpiar*,
    permitir*, confiar, instalar*, aprob*, acept*, ^ hecho, ^ listo, funciona, se ve bien, todo bien, correcto, ^ yo, ^ lo tengo|hago`,

  asksUser: `^ has hecho|probado|visto|revisado|recibido|comprobado|guardado|podido|leído|verificado,
    ^ habéis|hiciste|pudiste|viste|probaste|recibiste|tienes|ves|confirmas|apruebas|aceptas, ya has|hiciste|tienes,
    puedes confirmar|comprobar, te llegó|llega|funciona|aparece, se ve bien, das por, en tu móvil|equipo|máquina|pantalla,
    vas a, usas|usás|tenés|sabes|sabés, cuál es tu`,

  harmless: "borrador*, borrado lógico, elimin*|borra* … código|función|funciones|duplicación|import*|comentario*",
}
