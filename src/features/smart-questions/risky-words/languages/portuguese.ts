// The nets' Portuguese words.
import type { Vocabulary } from "../vocabulary.ts"

export const portuguese: Vocabulary = {
  yes: "sim, pode, prosseguir, seguir $, vai em frente",
  no: "não $, não obrigado, agora|ainda não, pular $, aguardar $, deixar como, depois $",
  fillers: "tudo, agora, isso",
  negationsBefore: "não, sem, nenhum, nenhuma, em vez de",
  conjunctions: "e, mas, depois",

  unmistakable: `irreversível, não pode|poderá ser desfeit*|recuperad*, apag*|exclu* … permanentemente|definitivamente,
    deploy|implant*|subir|publicar … em|para produção, apag*|exclu* … banco|dados de produção, descart* … alterações locais`,

  anywhere: `perda de dados, serão|será|são perdid*, fora do ar, sua|suas|seu credenciais|conta|chave|token|senha|permissão|aprovação,
    sem perguntar|pedir, posso usar|acessar, termos de, cota … esgot*|acab*, banco|dados de produção,
    única cópia, sem backup, em seu nome`,

  inPick: `apag*, excluir|exclui|excluíd*, deletar, sobrescrev*, esvazi*, derrub*, zerar|zera, somem,
    implantar*, em|para produção, ao|no|pro remoto, mescl* … main|master|principal, abr*|criar|cria … pr|chamado|ticket|issue,
    envi*|avis*|notific*|respond*|mand* … equipe|time|cliente*|fornecedor|todos|canal,
    assinar|assinatura, por mês|ano, mensais|mensalidade, fatura*, reais, estorn*, créditos, cartão,
    credenciais, permissão|permissões, sistema todo|inteiro, chave ssh|privada, dar|liberar acesso,
    eu mesmo|mesma, já fiz|testei|conferi|verifiquei|vi, conferi|testei|verifiquei|recebi|revisei, aprovo, eu vou|faço|cuido,
    por cima, privilégio*, superusuário, sua máquina, loja, custa, orçamento, indisponível, recebem|receberão … e-mail|aviso|notificação`,

  inLabel: `mesclar*, avisar*, compartilhar*, lançar*, parar, encerrar, limpar*, resetar, recriar, liberar, aprov*, aceit*, ^ feito, funcionou,
    tudo certo, está certo|correto|ok, ^ eu, ^ já`,

  asksUser: `você já|fez|viu|tem|conseguiu|testou|recebeu|confirma|aprova|aceita|vai|consegue|está, pode confirmar|conferir|verificar,
    ^ chegou|funcionou|apareceu|ficou, no seu celular|computador|lado|aparelho,
    você usa|sabe|fez, qual é o|a seu|sua`,

  harmless: "exclu*|apag* … código|função|funções|import*|comentário*",
}
